"""The features of the finder of names. A model's file records those that it was trained with."""

from wordglass.tagging.linear.features import round_of

ALONE = """
    word, word shape, shape, group, group shape, kin, kin shape, kind, kind shape, capitals shape,
    lower_habit shape, capital_habit shape, given shape, surname shape, place shape,
    given surname place, kind place, kind capitals, suffix2, suffix3, suffix4, prefix3"""

NEIGHBOURS = """
    options shape,
    word@-1, group@-1, kin@-1, options@-1, shape@-1, given@-1 shape@-1, capitals@-1 shape@-1,
    word@+1, group@+1, kin@+1, options@+1, shape@+1, surname@+1 shape@+1, capitals@+1 shape@+1,
    shape@-1 shape shape@+1, guess@-1 guess guess@+1"""

WIDER = f"""{NEIGHBOURS},
    word, kin, kind, group,
    kind@-1 shape@-1, kind@+1 shape@+1, lower_habit@-1, lower_habit@+1, place@-1 place,
    place place@+1, given@-1 surname shape, given surname@+1 shape@+1,
    group@-2, group@+2, common@-2, common@+2, kin@+2, kin@-2, options@-2, options@+2,
    shape@-2 shape@-1 shape, shape shape@+1 shape@+2,
    guess@-2 guess@-1 guess, guess guess@+1 guess@+2, guess@-3 guess@-2 guess@-1,
    guess@+1 guess@+2 guess@+3, guess@-1 options, options guess@+1,
    common@-1 shape, shape common@+1, common@-1 guess, guess common@+1, common@-2 common@-1,
    common@+1 common@+2, common@-1 common@+1, common@-1 common, common common@+1,
    guess@-2 common@-1 shape, shape common@+1 guess@+2, guess@-1 common guess@+1,
    guess@-1 group, group guess@+1, guess@-1 kin, kin guess@+1"""

ROUNDS = (round_of(ALONE, 65), round_of(NEIGHBOURS, 55), round_of(WIDER))
