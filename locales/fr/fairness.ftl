### /fairness and /verify.
### Model-translated.

verdict-table-odds = Avec des dés équilibrés, au plus 1 table sur { $one_in } en arrive là, quel que soit le nombre de vérifications.
verdict-die-odds = Au plus 1 dé équilibré sur { $one_in } en arrive là, quel que soit le nombre de vérifications.
verdict-no-dice-meaning = Je teste tous les dés publics de 2 à 100 faces, et aucun n’a été lancé ici.
verdict-keep-rolling = Continue à lancer.
verdict-table-suspect = Surtout le { $die } : { $bias }.
verdict-die-suspect = Ce qui ressort : { $bias }.
verdict-brief-suspect = **{ $verdict }**, surtout le { $die } : { $bias }.
verdict-brief = **{ $verdict }**.
verdict-no-dice = Pas encore de dés à tester
verdict-table-no-sign =
    { $count ->
        [one] Aucun signe de biais sur { $count } dé
       *[other] Aucun signe de biais sur { $count } dés
    }
verdict-die-no-sign =
    { $count ->
        [one] Aucun signe de biais sur { $count } jet
       *[other] Aucun signe de biais sur { $count } jets
    }
verdict-table-unusual =
    { $count ->
        [one] Quelque chose d’inhabituel sur { $count } dé
       *[other] Quelque chose d’inhabituel sur { $count } dés
    }
verdict-die-unusual =
    { $count ->
        [one] Quelque chose d’inhabituel sur { $count } jet
       *[other] Quelque chose d’inhabituel sur { $count } jets
    }
verdict-table-evidence =
    { $count ->
        [one] Indices sérieux de biais sur { $count } dé
       *[other] Indices sérieux de biais sur { $count } dés
    }
verdict-die-evidence =
    { $count ->
        [one] Indices sérieux de biais sur { $count } jet
       *[other] Indices sérieux de biais sur { $count } jets
    }
verdict-too-few = Pour repérer un { $die } qui fait { $face } deux fois plus souvent qu’il ne devrait, il me faut environ { $need } tirages de { $die }. Tu en as { $have } : encore { $more } environ.
verdict-enough = Environ { $need } tirages de { $die } suffisent en général à repérer un { $die } qui fait { $face } deux fois plus souvent qu’il ne devrait, et tu en as { $have }. Un biais plus léger en demande plus.
bias-face =
    { $count ->
        [one] le { $face } est sorti { $times } en { $count } tirage, alors qu’on en attendait environ { $expected }
       *[other] le { $face } est sorti { $times } en { $count } tirages, alors qu’on en attendait environ { $expected }
    }
bias-lean =
    { $count ->
        [one] la moyenne est de { $mean } sur { $count } tirage, alors qu’on attendait { $expected }
       *[other] la moyenne est de { $mean } sur { $count } tirages, alors qu’on attendait { $expected }
    }

fairness-player-in-session = { $player } dans la session { $session }
fairness-session = la session { $session }
fairness-empty-part =
    { $whole ->
        [campaign] Le verdict porte toujours sur toute la campagne. La suite ne concerne que { $part } : aucun dé à montrer.
       *[channel] Le verdict porte toujours sur tout le salon. La suite ne concerne que { $part } : aucun dé à montrer.
    }
fairness-part =
    { $whole ->
        [campaign] Le verdict porte toujours sur toute la campagne. La suite ne concerne que { $part } :
       *[channel] Le verdict porte toujours sur tout le salon. La suite ne concerne que { $part } :
    }
fairness-small-print = Tous les dés publics comptent, même écartés ou relancés. La chance ne prouve rien.
fairness-die = Dé
fairness-drawn = Tirés
fairness-average = Moyenne
fairness-par = Norme
fairness-to-go = Reste
fairness-more-sizes =
    { $count ->
        [one] Et { $count } type de dé avec moins de tirages.
       *[other] Et { $count } types de dés avec moins de tirages.
    }
fairness-naturals =
    { $count ->
        [one] Sur { $count } tirage de `d20`, le 20 est sorti { $twenties } et le 1 est sorti { $ones }. La norme est d’environ { $expected } pour chacun.
       *[other] Sur { $count } tirages de `d20`, le 20 est sorti { $twenties } et le 1 est sorti { $ones }. La norme est d’environ { $expected } pour chacun.
    }

luck-heading = **Chance** (à quel point les jets sont hauts ; la norme est de 50 %)
luck-player =
    { $count ->
        [one] { $player } { $luck } sur { $count } jet
       *[other] { $player } { $luck } sur { $count } jets
    }
luck-more-players =
    { $count ->
        [one] Et { $count } personne avec moins de jets.
       *[other] Et { $count } personnes avec moins de jets.
    }
luck-low = { $player } a fait des jets bas. Des dés équilibrés descendent aussi bas { $often }.
luck-high = { $player } a fait des jets hauts. Des dés équilibrés montent aussi haut { $often }.
luck-lowest = { $player } a fait les jets les plus bas. À une table de { $players } avec des dés équilibrés, quelqu’un descend aussi bas { $often }.
luck-highest = { $player } a fait les jets les plus hauts. À une table de { $players } avec des dés équilibrés, quelqu’un monte aussi haut { $often }.
luck-run-at-table = { $player } a tiré un { $face } { $length } fois de suite. Sur { $draws } tirages de `d20`, ça arrive { $often }, et à quelqu’un d’ici { $to_anyone }.
luck-run = { $player } a tiré un { $face } { $length } fois de suite. Sur { $draws } tirages de `d20`, ça arrive { $often }.
often-always = presque à chaque fois
often-mostly = plus d’une fois sur deux
often-less-than = moins d’une fois sur { $tries }
often-about = environ 1 fois sur { $tries }

sheet-average = La moyenne est de { $mean }, et la norme de { $par }.
sheet-read =
    { $count ->
        [one] { $count } face lue.
       *[other] { $count } faces lues.
    }
sheet-read-column =
    { $count ->
        [one] { $count } face lue dans la colonne { $columns }.
       *[other] { $count } faces lues dans la colonne { $columns }.
    }
sheet-read-columns =
    { $count ->
        [one] { $count } face lue dans les colonnes { $columns }.
       *[other] { $count } faces lues dans les colonnes { $columns }.
    }
sheet-skipped =
    { $count ->
        [one] Ligne ignorée : { $lines }.
       *[other] Lignes ignorées : { $lines }.
    }
sheet-unsure = Il y a un nombre par face. S’ils disent combien de fois chaque face est sortie, ajoute `{ $counts }`.
sheet-tally = Les nombres ont été lus comme le décompte des sorties de chaque face.
sheet-tens-die = Tous les nombres sont des multiples de dix, donc j’y ai vu un dé des dizaines : un `d10`.
sheet-one-size = Seules les lignes d’un { $die } ont été lues, d’après la colonne { $heading }.
sheet-choose = Indique des numéros ou des titres avec `{ $column }`, séparés par des virgules s’il y en a plusieurs.
sheet-not-text =
    { $kind ->
        [workbook] On dirait un classeur ou une archive, pas du texte brut. Enregistre le fichier en CSV et réessaie.
        [pdf] On dirait un PDF, pas du texte brut. Enregistre le fichier en CSV et réessaie.
        [picture] On dirait une image, pas du texte brut. Enregistre le fichier en CSV et réessaie.
       *[binary] On dirait un fichier binaire, pas du texte brut. Enregistre-le en CSV et réessaie.
    }
sheet-no-faces = Je n’ai trouvé aucune face. Liste-les comme `17 3 20`, ou une par ligne.
sheet-not-a-face = La ligne { $line } contient « { $text } », mais les faces d’un { $die } vont de 1 à { $sides }.
sheet-not-a-tally = Le décompte d’un { $die } se compose de { $sides } entiers, ou de lignes avec une face et son nombre de sorties. Écris `1200`, pas 1 200.
sheet-unclosed-quote = La ligne { $line } ouvre un guillemet qui n’est jamais fermé.
sheet-like-a-tally = On dirait un décompte. Si les nombres disent combien de fois chaque face est sortie, ajoute `{ $counts }`.
sheet-tally-or-faces = On dirait un décompte. Si les nombres disent combien de fois chaque face est sortie, ajoute `{ $counts }`, et si ce sont les faces, `{ $faces }`.
sheet-doubtful-column = Seule cette colonne pourrait contenir les faces, et c’est peut-être autre chose : { $columns }.
sheet-which-column = Quelle colonne contient les faces ? { $columns }.
sheet-no-column = Aucune colonne ne contient les faces d’un { $die }.
sheet-no-such-column = Aucune colonne ainsi désignée ne contient de faces. Celles-ci le pourraient : { $columns }.
sheet-no-such-rows = Aucune des lignes demandées ne contient de { $die }. Choisis les lignes avec un titre et une cellule, comme dans `{ $rows }`.
sheet-zero = Écris { $sides } à la place de son zéro.
sheet-from-zero = Les nombres semblent partir de 0 : ajoute 1 à chacun.
sheet-too-high = Les nombres vont jusqu’à { $highest } : ce sont peut-être des totaux, des décomptes ou les faces d’un autre dé.
sheet-bad-size = `die` doit avoir de 2 à 100 faces. Écris par exemple `d20` ou `20`.
sheet-incomplete = Pour tester un dé à toi, indique `die` et soit `faces`, soit `file`, sans `player` ni `session`, comme dans `/fairness die:d20 faces:17 3 20`. Pour un dé du journal de ce salon, utilise `/history dice:d20`.

verify-another-host = Un bot pourrait mentir sur ses propres preuves. Il est plus sûr de vérifier avec un Oddsmith hébergé par quelqu’un d’autre, ou en ligne de commande sur ton ordinateur.
verify-both-agree = Elle concorde avec l’engagement et les empreintes que tu as donnés.
verify-commitment-agrees = L’engagement est bien celui que tu as donné. Compare aussi l’empreinte avec Discord.
verify-heads-agree = Elle passe bien par les empreintes que tu as données. Compare aussi l’engagement avec Discord.
verify-compare = Compare l’engagement et l’empreinte avec ceux publiés sur Discord.
verify-holds =
    { $count ->
        [one] La preuve est valide : { $count } entrée vérifiée
       *[other] La preuve est valide : { $count } entrées vérifiées
    }
verify-withheld =
    { $count ->
        [one] Omise après effacement ou expiration, et non vérifiée : { $count } entrée.
       *[other] Omises après effacement ou expiration, et non vérifiées : { $count } entrées.
    }
verify-record = Une entrée contient tout ce qu’une commande ou un bouton a lancé.
verify-channel = Salon       { $id }
verify-commitment = Engagement  { $hash }
verify-head = Empreinte   { $hash }
verify-fails = La preuve n’est pas valide
verify-unreadable = Je n’arrive pas à lire ce fichier : { $english }.
verify-which-file = Joins le fichier publié par `/session end`. Pour une preuve en plusieurs parties, il faut `oddsmith verify`.
verify-bad-hash = « { $typed } » n’est ni un engagement ni une empreinte. Colle de 8 à 64 de ses caractères hexadécimaux.
fault-seed = La graine et le salon ne donnent pas l’engagement, donc aucun jet n’est vérifié.
fault-missing-last = Il manque le jet { $roll } à la fin.
fault-missing = Il manque le jet { $roll } : il précédait ce qui est maintenant le jet { $other }.
fault-head = Les jets ne mènent pas à l’empreinte indiquée : l’un d’eux a été retiré, ajouté ou modifié, ou bien c’est l’empreinte qui l’a été. Rien dans ce fichier ne permet de trancher.
fault-other-commitment = L’engagement du fichier n’est pas celui que tu as donné.
fault-other-chain = La chaîne du fichier ne passe jamais par l’empreinte { $head }.
fault-draw = { $face } sur un { $die }
fault-no-draw = « rien »
fault-text = Le jet { $roll } ne peut pas être rejoué. { $english }
fault-wrong-draw = Le jet { $roll } indique { $listed } pour le tirage { $number }, mais la graine donne { $drawn }.
fault-total = Le total du jet { $roll } est faux : ses dés donnent { $total }.
fault-held = Le jet { $roll } conserve des dés que la même personne n’avait pas obtenus au jet { $other }.
fault-repeats = Le jet { $roll } répète le jet { $other }.
fault-misplaced = Le jet { $roll } occupe la place du jet { $other }.
fault-added = Le jet { $roll } n’est pas dans la chaîne : il a été ajouté.
fault-changed = Le jet { $roll } diffère de ce que la chaîne a enregistré : on a changé la personne qui l’a lancé, ou un autre détail.
fault-withheld-roll = { $position } (omis)
verify-too-much = Cette preuve dépasse ce que je peux vérifier ici, donc elle n’est encore ni validée ni rejetée. Sur un ordinateur, `oddsmith verify` les accepte toutes.
