### Rolls, follow-ups, group rolls and hidden rolls.
### Model-translated.

roll-modifier = modificateur { $amount }
roll-no-symbols = rien
roll-naturals =
    { $count ->
        [1] { $face } naturel
       *[other] { $count } × { $face } naturel
    }
roll-needs = { $dice }, il faut { $totals }
roll-total = total : { $total }
roll-untagged = { $amount } sans étiquette
roll-passes =
    { $passes ->
        [one] { $passes } réussite sur { $count }
       *[other] { $passes } réussites sur { $count }
    }
roll-sum = somme { $sum }

dice-against = { $dice } contre { $target }
dice-if-no = { $test } ? Non : { $then }
dice-if-yes = { $test } ? Oui : { $then }
dice-then = { $earlier } puis { $last }
dice-values =
    { $count ->
        [one] { $count } valeur de { $from } à { $to }
       *[other] { $count } valeurs de { $from } à { $to }
    }
dice-dropped =
    { $count ->
        [one] { $count } écarté
       *[other] { $count } écartés
    }
dice-rerolled =
    { $count ->
        [one] { $count } relancé
       *[other] { $count } relancés
    }
dice-exploded =
    { $count ->
        [one] { $count } a explosé
       *[other] { $count } ont explosé
    }
dice-from-to =
    { $count ->
        [one] { $count } dé de { $from } à { $to }
       *[other] { $count } dés de { $from } à { $to }
    }

roll-top = dans les { $share } les plus hauts
roll-bottom = dans les { $share } les plus bas
button-roll-again = Refaire le jet
button-odds = Probas
roll-cannot-reach-gm = Rien n’a été lancé : ici, Discord ne montre mes réponses qu’à toi, donc le MJ ne pourrait pas voir le jet. Lance avec la visibilité `private`, ou demande la permission « Utiliser des applications externes ».
roll-unreadable = Je n’arrive pas à relire ce jet dans le journal. Préviens la personne qui héberge le bot.
roll-not-yours = Ce jet t’est caché, donc ses boutons aussi.
roll-too-long = Trop long pour être affiché ici. Tout est dans le fichier.
roll-proof = preuve { $digits }

passing-at-least = { $number } ou plus
passing-at-most = { $number } ou moins
passing-exactly = exactement { $number }
passing-all-but = autre chose que { $number }
note-counts = Ça compte les dés qui font { $faces }.
note-counts-not-tests = Ça compte les dés qui font { $faces }. Pour tester le total, mets un espace avant `{ $sign }`.
note-tests-not-counts = Ça teste le total. Pour compter les dés, écris `{ $other }`.
note-triggers = Les dés explosent sur { $faces }. Pour tester le total, mets un espace avant `{ $sign }` ; pour compter les dés, écris `!cs{ $sign }`.
note-tests-not-triggers = Aucune face ne fait { $faces }, donc ça teste le total. Pour choisir ce qui explose, indique une face, comme dans `1d6!>=5`.
note-rerolls-once = Les dés qui font { $faces } sont relancés une fois.
note-rerolls = Les dés sont relancés tant qu’ils font { $faces }.
note-adds-to-game = Ça modifie le total du jeu, pas ses dés ni son seuil, et ne donne aucun résultat nommé.
note-only-label = « { $words } » n’est qu’un libellé. Pour l’appliquer, écris `{ $other }`.
note-roll-and-keep = Ça correspond à `{ $dice }`. Pour lancer et garder des `d10`, écris `{ $other }`.
note-digit-dice = C’est un seul dé avec autant de faces. Pour un `d6` par chiffre, écris `{ $other }`.
note-multiplies = `x{ $times }` multiplie. Pour lancer { $times } fois, commence par `{ $times }x`.
note-only-number = Aucun dé n’a été lancé. Pour un dé, écris `d{ $number }`, et pour un test, `d20+{ $number }`.
note-no-dice = Aucun dé n’a été lancé. Pour un dé, écris par exemple `d20`.
note-never-counts = Aucune face ne fait { $faces }, donc aucun dé ne réussit. Pour tester le total, écris `{ $sign }` après un espace, à la place du compte.
note-foregone-target =
    { $result ->
        [passes] Ce test ne peut pas échouer : le total fait toujours { $faces }, et `{ $target }` vaut { $value }. Pour plusieurs seuils, donne à `/odds` une plage comme `10..20`.
       *[fails] Ce test ne peut pas réussir : le total fait toujours { $faces }, et `{ $target }` vaut { $value }. Pour plusieurs seuils, donne à `/odds` une plage comme `10..20`.
    }
note-foregone =
    { $result ->
        [passes] Ce test ne peut pas échouer : le total fait toujours { $faces }.
       *[fails] Ce test ne peut pas réussir : le total fait toujours { $faces }.
    }
note-tested-alone = Chaque jet est testé séparément. Pour tester leur somme, écris `{ $other }`.
note-signed-game = Le signe devant le jeu est un calcul, pas un avantage, et ne donne aucun résultat nommé.
note-strict-test = Faire pile le seuil est un échec à ce test. Pour que ce soit une réussite, comme sur Roll20, écris `{ $other }`.
note-precedence = Ici, `*` et `/` sont prioritaires. Pour calculer de gauche à droite, écris `{ $other }`.
note-no-highlights = Sur Roll20, `cs` et `cf` ne font que colorer les dés, donc ils sont ignorés. Pour compter les dés, écris par exemple `6d10t8`.
note-no-botches = Les échecs critiques ne sont pas comptés. Pour que chacun retire une réussite, écris `f{ $face }`.
note-pushes = Un échec est forcé chaque fois que la règle le permet.
note-push-is-label = Ce n’est qu’un libellé. Pour forcer un jet en conservant ses dés, appuie sur son bouton.
note-has-no-push = Ce jet ne peut pas être forcé, donc ce n’est qu’un libellé.
note-total-shown = Ici, `nr` ne cache pas le total.
note-unrolled-label = Tout ce qui suit le `#` ou le `!` est un libellé, et n’a pas été lancé.

button-change = Modifier
button-push = Forcer
follow-hidden-roll = un jet caché
follow-reroll = Relance sur { $roll }
follow-advantage = Avantage sur { $roll }
follow-disadvantage = Désavantage sur { $roll }
follow-addition = Ajout à { $roll }
follow-push = Jet forcé après { $roll }
follow-own-push = { $title } sur { $roll }
follow-unknown = Fait suite à { $roll }
follow-held = conservé : { $dice }

menu-rolls = Jets { $from } à { $to }
menu-roll = Choisis un jet
change-which = Quel jet veux-tu modifier ?
change-numbered = Modifier { $roll } : { $result }
change-hidden = Modifier ton jet : { $result }
change-lowest = Le menu n’a de place que pour les { $count } dés les plus bas.
button-advantage = Avantage
button-disadvantage = Désavantage
button-add = Ajouter…
menu-die-faces = { $earlier }, puis { $last }
menu-reroll-die = Relancer le dé
menu-reroll-dice = Relancer les dés de ton choix
form-addition-field = Des dés ou un nombre, et pour quoi
hint-addition = 1d4 bénédiction, ou -2 abri
form-addition = Ajouter au jet
change-done = C’est modifié. Le nouveau jet est dans le salon.
change-only-the-roller = Seule la personne qui a fait un jet peut le modifier ou le forcer. Rien n’a été lancé.
change-blind = Un jet à l’aveugle ne peut pas être modifié, car ça dévoilerait ses dés. Rien n’a été lancé.
change-cannot-show = Rien n’a été lancé : les personnes qui ont vu ce jet ne verraient pas sa modification. Il te faut la permission « Utiliser des applications externes ».
change-no-last-roll = Tu n’as dans ce salon aucun jet auquel `last` puisse ajouter quelque chose.
change-keeps-visibility = Rien n’a été lancé : un ajout a la même visibilité que le jet qu’il suit. Ne mets pas `visibility`.
change-already-pushed = Ce jet a déjà été forcé, et ne peut l’être qu’une fois. Rien n’a été lancé.
change-panel-used = Cette modification a déjà été faite. Pour en faire une autre, appuie sur Modifier sous le nouveau jet.
change-other-log = Ce jet est dans un autre journal, d’avant que ce salon rejoigne ou quitte une campagne. Rien n’a été lancé.

group-left-out = et { $count } plus bas dans `/history`
button-roll = Lancer
button-roll-with = Lancer avec…
button-close = Clore
group-title = Jet de groupe
group-is-closed = clos
group-unnamed = sans nom
form-group-missing = Remplace « { $word } » par ta valeur
form-group-dice = Tes dés
form-group-own = Lancer avec tes propres dés
form-group-named-field = Des dés et un nom
form-group-named = Ajouter à la liste
group-other-dice = « Lancer avec… » accepte d’autres dés.
group-already-rolled = Tu as déjà fait ce jet.
group-only-the-caller = Il n’y a que { $caller }, qui a demandé ce jet, qui puisse le compléter ou le clore.
group-full = Rien n’a été lancé : un jet de groupe liste { $most } jets au plus.
group-one-roll-each = Dans un jet de groupe, chaque personne fait un seul jet : ne mets ni `;` ni répétitions.
group-always-public = Rien n’a été lancé : ces dés demandent un jet privé, et la liste est publique.
group-closed = Ce jet de groupe est clos. Rien n’a été lancé.
group-gone = Ce jet de groupe a expiré ou a été effacé. `/group` en demande un nouveau.
group-not-listed = C’est enregistré, mais je n’ai pas pu mettre la liste à jour. Ce sera fait au prochain clic.
group-cannot-post = Personne d’autre ne verrait un jet de groupe, car ici Discord ne montre mes réponses qu’à toi. Il te faut la permission « Utiliser des applications externes ».

hidden-rolled-blind = Jet fait à l’aveugle.
hidden-made = { $roller } a fait un jet caché.
hidden-made-blind = { $roller } a fait un jet à l’aveugle.
button-view = Voir
hidden-rolled = { $roller } a lancé :
button-reveal = Révéler
hidden-revealed-own = { $gm } a révélé son jet caché :
hidden-revealed = { $gm } a révélé un jet caché de { $roller } :
hidden-from-you = Ce jet est caché.
hidden-not-the-gm = Il n’y a que { $gm } qui puisse révéler ce jet.
hidden-two-viewers = Il n’est visible que par { $roller } et { $gm }.
hidden-one-viewer = Il n’est visible que par { $gm }.
hidden-needs-session = Rien n’a été lancé : ce salon n’a pas de MJ à qui montrer le jet. Le MJ peut faire `/session start`, ou tu peux lancer avec la visibilité `private`.
hidden-other-gm = Rien n’a été lancé : un jet caché ne peut être modifié que pendant que son MJ mène une session ici.
hidden-no-gm = Ce jet reste caché : je n’ai plus trace de son MJ.
hidden-cannot-reveal = Non révélé : sans la permission « Utiliser des applications externes », personne d’autre que toi ne le verrait.
hidden-already-revealed = Tu as déjà révélé ce jet. Tout le monde peut maintenant le voir.
hidden-gone = Ce jet n’est plus dans le journal de ce salon.
