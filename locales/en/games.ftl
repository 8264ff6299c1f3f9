### The words of games.

## Outcomes and other words that games share. Any that are not here stay in English

term-success = success
term-failure = failure
# A critical result, in many games.
term-critical = critical
term-critical-success = critical success
term-critical-failure = critical failure
term-critical-hit = critical hit
term-fumble = fumble
# World of Darkness.
term-botch = botch
# An attack that hits.
term-hit = hit
# An attack that misses, or the worst result in Powered by the Apocalypse.
term-miss = miss
# This and the next: Powered by the Apocalypse and Ironsworn.
term-strong-hit = strong hit
term-weak-hit = weak hit
# Blades in the Dark: a partial success.
term-partial = partial
term-success-at-a-cost = success at a cost
# This and the next: Chronicles of Darkness.
term-exceptional-success = exceptional success
term-dramatic-failure = dramatic failure
term-complication = complication
term-disaster = disaster
term-natural-1 = natural 1
term-natural-20 = natural 20
# An attack roll that had no armour class to beat.
term-rolled = rolled
# This and the next two: the levels of success in Call of Cthulhu.
term-regular = regular
term-hard = hard
term-extreme = extreme
# RuneQuest: a special success.
term-special = special
# Savage Worlds.
term-raise = raise
# This and the next two: Shadowrun. A clean roll has no glitch.
term-clean = clean
term-glitch = glitch
term-critical-glitch = critical glitch
# This and the next: Vampire.
term-messy-critical = messy critical
term-bestial-failure = bestial failure
# This and the next: Alien.
term-success-with-panic = success with panic
term-failure-with-panic = failure with panic
# This and the next five: Daggerheart.
term-success-with-hope = success with hope
term-success-with-fear = success with fear
term-failure-with-hope = failure with hope
term-failure-with-fear = failure with fear
term-with-hope = with hope
term-with-fear = with fear
# The title of the line with the attack roll.
term-to-hit = to hit
# The title of the line with the damage roll.
term-damage = damage

## What a game counts

count-successes =
    { $count ->
        [one] { $count } success
       *[other] { $count } successes
    }
count-net-successes =
    { $count ->
        [one] { $count } net success
       *[other] { $count } net successes
    }
# The successes of Shadowrun, and the hits of Warhammer 40,000.
count-hits =
    { $count ->
        [one] { $count } hit
       *[other] { $count } hits
    }
count-wounds =
    { $count ->
        [one] { $count } wound
       *[other] { $count } wounds
    }
count-damage = { $count } damage
# The total of an attack roll.
count-to-hit = { $count } to hit
count-degrees-of-success =
    { $count ->
        [one] { $count } degree of success
       *[other] { $count } degrees of success
    }
count-degrees-of-failure =
    { $count ->
        [one] { $count } degree of failure
       *[other] { $count } degrees of failure
    }
unit-successes = successes
unit-net-successes = net successes
unit-hits = hits
