### The words of games.
### Model-translated.

term-success = réussite
term-failure = échec
term-critical = critique
term-critical-success = réussite critique
term-critical-failure = échec critique
term-critical-hit = coup critique
term-fumble = maladresse
term-botch = échec critique
term-hit = touché
term-miss = raté
term-strong-hit = coup fort
term-weak-hit = coup faible
term-partial = réussite partielle
term-success-at-a-cost = réussite avec contrepartie
term-exceptional-success = réussite exceptionnelle
term-dramatic-failure = échec dramatique
term-complication = complication
term-disaster = désastre
term-natural-1 = 1 naturel
term-natural-20 = 20 naturel
term-rolled = lancé
term-regular = réussite ordinaire
term-hard = réussite majeure
term-extreme = réussite extrême
term-special = réussite spéciale
term-raise = prouesse
term-clean = sans complication
term-glitch = complication
term-critical-glitch = échec critique
term-messy-critical = réussite brutale
term-bestial-failure = échec bestial
term-success-with-panic = réussite avec panique
term-failure-with-panic = échec avec panique
term-success-with-hope = réussite avec Espoir
term-success-with-fear = réussite avec Peur
term-failure-with-hope = échec avec Espoir
term-failure-with-fear = échec avec Peur
term-with-hope = avec Espoir
term-with-fear = avec Peur
term-to-hit = attaque
term-damage = dégâts

count-successes =
    { $count ->
        [one] { $count } réussite
       *[other] { $count } réussites
    }
count-net-successes =
    { $count ->
        [one] { $count } réussite nette
       *[other] { $count } réussites nettes
    }
count-hits = { $count } succès
count-wounds =
    { $count ->
        [one] { $count } blessure
       *[other] { $count } blessures
    }
count-damage =
    { $count ->
        [one] { $count } dégât
       *[other] { $count } dégâts
    }
count-to-hit = { $count } pour toucher
count-degrees-of-success =
    { $count ->
        [one] { $count } degré de réussite
       *[other] { $count } degrés de réussite
    }
count-degrees-of-failure =
    { $count ->
        [one] { $count } degré d’échec
       *[other] { $count } degrés d’échec
    }
unit-successes = réussites
unit-net-successes = réussites nettes
unit-hits = succès
