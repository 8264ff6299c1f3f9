### The words of games.
### Model-translated.

term-success = Erfolg
term-failure = Misserfolg
term-critical = kritisch
term-critical-success = kritischer Erfolg
term-critical-failure = kritischer Misserfolg
term-critical-hit = kritischer Treffer
term-fumble = Patzer
term-botch = Patzer
term-hit = Treffer
term-miss = Fehlschlag
term-strong-hit = starker Treffer
term-weak-hit = schwacher Treffer
term-partial = Teilerfolg
term-success-at-a-cost = Erfolg mit Haken
term-exceptional-success = außergewöhnlicher Erfolg
term-dramatic-failure = dramatischer Fehlschlag
term-complication = Komplikation
term-disaster = Katastrophe
term-natural-1 = natürliche 1
term-natural-20 = natürliche 20
term-rolled = gewürfelt
term-regular = regulär
term-hard = schwierig
term-extreme = extrem
term-special = speziell
term-raise = Steigerung
term-clean = ohne Patzer
term-glitch = Patzer
term-critical-glitch = kritischer Patzer
term-messy-critical = chaotischer kritischer Erfolg
term-bestial-failure = bestialischer Fehlschlag
term-success-with-panic = Erfolg mit Panik
term-failure-with-panic = Misserfolg mit Panik
term-success-with-hope = Erfolg mit Hoffnung
term-success-with-fear = Erfolg mit Furcht
term-failure-with-hope = Misserfolg mit Hoffnung
term-failure-with-fear = Misserfolg mit Furcht
term-with-hope = mit Hoffnung
term-with-fear = mit Furcht
term-to-hit = Angriff
term-damage = Schaden

count-successes =
    { $count ->
        [one] { $count } Erfolg
       *[other] { $count } Erfolge
    }
count-net-successes =
    { $count ->
        [one] { $count } Nettoerfolg
       *[other] { $count } Nettoerfolge
    }
count-hits = { $count } Treffer
count-wounds =
    { $count ->
        [one] { $count } Wunde
       *[other] { $count } Wunden
    }
count-damage = { $count } Schaden
count-to-hit = Angriff { $count }
count-degrees-of-success =
    { $count ->
        [one] { $count } Erfolgsgrad
       *[other] { $count } Erfolgsgrade
    }
count-degrees-of-failure =
    { $count ->
        [one] { $count } Misserfolgsgrad
       *[other] { $count } Misserfolgsgrade
    }
unit-successes = Erfolge
unit-net-successes = Nettoerfolge
unit-hits = Treffer
