### /odds, /stats and /simulate.
### Model-translated.

chance-below = moins de 3 sur { $trials }
chance-above = plus de { $chance }
chance-less-than = moins de { $chance }
range-only = seulement { $total }
range-from = { $from } et plus
range-to = { $to } et moins
range-unlimited = illimitée
range-seen = { $range } dans les essais
odds-simulated = Trop gros pour un calcul exact, donc simulé sur { $trials } essais. La marge d’erreur d’une probabilité, en points de pourcentage, est de { $margin }, avec une confiance de 95 %.
odds-one-repeat = Les chiffres d’un jet répété valent pour une seule répétition.

odds-at-least-once =
    { $tries ->
        [one] Au moins une fois en { $tries } tentative : { $chance }
       *[other] Au moins une fois en { $tries } tentatives : { $chance }
    }
odds-fraction = exactement { $fraction }
odds-test-passes = test réussi
odds-shown-mean = { $name } : moyenne **{ $mean }**
odds-shown-any = au moins un : { $chance }
odds-brief-range = plage : { $range }
odds-constant = Le total est toujours **{ $total }**
odds-mean-of = Moyenne ({ $unit }) **{ $mean }**
odds-mean = Moyenne **{ $mean }**
odds-median = médiane { $median }
odds-range = Plage : { $range }
odds-deviation = écart type { $deviation }
odds-impossible = aucun jet ne peut réussir
odds-certain = tous les jets réussissent
odds-fails = échoue { $often }
odds-flat = tous les totaux sont aussi probables
odds-either = { $first } ou { $second }
odds-many-modes = { $count } totaux les plus probables, à égalité
odds-most-likely = le plus probable : { $totals }

odds-brief-mean = moyenne { $mean }
odds-beats = { $winner } bat { $loser } **{ $chance }**
odds-tie = égalité { $chance }
odds-beats-each = **{ $winner }** bat { $losers }
odds-in-tries =
    { $tries ->
        [one] ({ $chance } en { $tries } tentative)
       *[other] ({ $chance } en { $tries } tentatives)
    }

button-chances = Probabilités
button-outcomes = Résultats
button-exactly = Exactement
button-at-least = Au moins
button-at-most = Au plus
button-table = Tableau
button-roll-it = Lancer
odds-nothing-to-try = `tries` a besoin d’un test à réussir, comme `1d6 = 6` ou `1d20+5 >= 15`, ou du jet d’un jeu.

leads-throughout = { $name } est en tête **partout**
leads-at = { $name } est en tête **pour { $values }**
leads-shared-throughout = égalité en tête **partout**
leads-shared-at = égalité en tête **pour { $values }**
measure-tries =
    { $tries ->
        [one] Réussite en { $tries } tentative
       *[other] Réussite en { $tries } tentatives
    }
measure-total = Total moyen
measure-unit = Moyenne ({ $unit })
measure-counts = Nombre moyen
measure-count = Nombre moyen de { $symbol }
range-nothing-to-try = Avec une plage, `tries` a besoin d’un test dans chaque jet, comme `1d20+5 >= 10..20`.
measure-over = { $measure } pour { $range }
measure-leads = { $caption } :
range-estimate = ~ signale une estimation. Une plage plus courte laisse plus de temps pour chaque valeur.
button-chance = Probabilité
button-mean = Moyenne

table-totals =
    { $count ->
        [one] { $count } total
       *[other] { $count } totaux
    }
table-grouped = Il y a trop de totaux pour un seul fichier, donc chaque ligne en couvre une plage. Les probabilités vont de 0 à 1.
table-file = Dans le fichier, les probabilités vont de 0 à 1.
table-cut = Les totaux les plus rares sont omis. Leur probabilité cumulée est inférieure à 1e-30, et les valeurs sous 1e-18 sont approximatives.
table-total = Total
table-exactly = Exact
table-at-least = Au moins
table-at-most = Au plus

stats-no-dice = Indique `dice`, par exemple `2d6+3`, ou bien à la fois `sides` et `rolls`.
stats-dice-twice = Indique soit `dice`, soit `sides` et `rolls`, mais pas les deux.
stats-simulated = Trop gros pour un calcul exact, donc certains chiffres sont simulés sur { $trials } essais.
stats-of-test = Les chiffres d’un test portent sur sa partie gauche. `/odds` donne sa probabilité.
stats-mean = Moyenne { $mean }
stats-variance = Variance { $variance }
stats-deviation = Écart type **{ $deviation }**
stats-brief-variance = variance { $variance }
stats-one-die = Un { $die } : moyenne { $mean } · variance { $variance }
stats-mean-formula = Moyenne = dés × (faces + 1) / 2 = { $worked }
stats-variance-formula = Variance = dés × (faces² - 1) / 12 = { $worked }

simulation-few-charts = Seuls les { $count } premiers jets ont un graphique.
simulation-not-logged = Simulation : ces jets ne sont pas dans le journal.
simulation-trials =
    { $count ->
        [one] { $count } essai
        [many] { $count } d’essais
       *[other] { $count } essais
    }
simulation-average = Moyenne **{ $average }** (attendu : { $expected }) · total cumulé **{ $sum }**
simulation-outcome = **{ $seen }** × { $name } : { $share } (attendu : { $expected })
simulation-estimated = Les probabilités exactes sont trop lourdes à calculer, donc les valeurs attendues viennent de { $trials } autres essais.
simulation-symbol = { $symbol } dans { $name }
simulation-title =
    { $count ->
        [one] { $count } essai de { $name }
        [many] { $count } d’essais de { $name }
       *[other] { $count } essais de { $name }
    }
simulation-twice = Les valeurs attendues sont elles-mêmes simulées.
simulation-all = Essais de { $dice }
simulation-first = Les { $count } premiers essais de { $dice }
