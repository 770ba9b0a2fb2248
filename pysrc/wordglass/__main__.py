from wordglass.cli import main

raise SystemExit(main())
