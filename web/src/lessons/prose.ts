// Markdown's tokens as templates. A lesson's own HTML is drawn as text, so none of it runs.
import { html, nothing } from "lit";
import type { MarkedToken, Token, Tokens } from "marked";
import { math } from "../parts/math";

/** What only the lesson's page can draw. */
export interface Live {
  /** Undefined for a block of code that is no figure. */
  figure(token: Token): unknown;
  quantity(name: string): unknown;
}

type Ours = { type: "math" | "display" | "quantity"; text: string };

export function prose(tokens: readonly Token[], live: Live): unknown[] {
  return tokens.map((token) => drawn(token as MarkedToken | Ours, live));
}

function drawn(token: MarkedToken | Ours, live: Live): unknown {
  const inner = "tokens" in token && token.tokens ? prose(token.tokens, live) : undefined;
  switch (token.type) {
    case "heading":
      return token.depth <= 2 ? html`<h3>${inner}</h3>` : html`<h4>${inner}</h4>`;
    case "paragraph":
      return html`<p>${inner}</p>`;
    case "blockquote":
      return html`<blockquote>${inner}</blockquote>`;
    case "list": {
      const items = token.items.map((item) => html`<li>${prose(item.tokens, live)}</li>`);
      return token.ordered ? html`<ol start=${token.start}>${items}</ol>` : html`<ul>${items}</ul>`;
    }
    case "table":
      return table(token, live);
    case "code":
      return live.figure(token) ?? html`<pre>${token.text}</pre>`;
    case "codespan":
      return html`<code>${token.text}</code>`;
    case "strong":
      return html`<strong>${inner}</strong>`;
    case "em":
      return html`<em>${inner}</em>`;
    case "del":
      return html`<del>${inner}</del>`;
    case "link":
      if (token.href.startsWith("#lesson=")) return html`<a href=${token.href}>${inner}</a>`;
      if (!/^(https?:\/\/|mailto:)/i.test(token.href)) return inner;
      return html`<a href=${token.href} target="_blank" rel="noreferrer">${inner}</a>`;
    case "image":
      // Any other address would tell its owner who reads the lesson.
      if (!token.href.startsWith("data:image/")) return html`[${token.text}]`;
      return html`<img src=${token.href} alt=${token.text} />`;
    case "br":
      return html`<br />`;
    case "hr":
      return html`<hr />`;
    case "math":
      return math(token.text);
    case "display":
      return html`<span class="display">${math(`\\displaystyle ${token.text}`)}</span>`;
    case "quantity":
      return live.quantity(token.text);
    case "text":
      return inner ?? withCharacters(token.text);
    case "html":
      if (/^<!--(?:(?!-->).)*-->\s*$/s.test(token.raw)) return nothing;
      return token.block ? html`<p>${token.raw}</p>` : token.raw;
    case "escape":
      return token.text;
    case "checkbox":
      return token.raw;
    default:
      return nothing;
  }
}

/** Entities, as their characters. With its `<` escaped, the text can hold no element. */
function withCharacters(text: string): string {
  if (!/&#?\w+;/.test(text)) return text;
  const inert = document.createElement("template");
  inert.innerHTML = text.replace(/<|&(?!#?\w+;)/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return inert.content.textContent;
}

function table({ header, rows }: Tokens.Table, live: Live) {
  const cell = ({ tokens, align }: Tokens.TableCell) =>
    html`<td align=${align ?? nothing}>${prose(tokens, live)}</td>`;
  const heading = (own: Tokens.TableCell) =>
    own.text ? html`<th align=${own.align ?? "left"}>${prose(own.tokens, live)}</th>` : cell(own);
  return html`<div class="scrolls" tabindex="0">
    <table>
      <thead><tr>${header.map(heading)}</tr></thead>
      <tbody>${rows.map((row) => html`<tr>${row.map(cell)}</tr>`)}</tbody>
    </table>
  </div>`;
}
