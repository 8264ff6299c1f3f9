### /help.
### Model-translated.

help-start-title = Oddsmith lance ce que tu as en tête, et connaît les probas
help-start =
    `/roll d20+5 stealth` fait un jet, avec un libellé
    `/roll adv+5 vs 15` fait un jet avec avantage contre 15
    `/roll d20+5 discrétion avec avantage contre 15` marche aussi, en français
    `/roll attack+7 vs 15 dmg 2d6+4` est l’un des nombreux jeux de `/help systems`
    `/roll last+1d4` ajoute à ton dernier jet. Son bouton Modifier relance des dés
    `/group d20+init` liste les jets de tout le monde, du plus haut au plus bas
    `/odds 2d6 >=10` donne la probabilité exacte
    `/history` montre les jets de ce salon
    `/fairness` vérifie si les dés semblent biaisés
    Si j’ai un doute sur ce que tu veux, je te le demande en privé et je ne lance rien.
help-notation-title = Dés et calculs
help-notation =
    `2d6+1d4-1` additionne et soustrait
    `d%` est un `d100`
    `4dF` lance des dés Fate
    `2d{"{"}1,1,2,3{"}"}` a les faces de ton choix
    `(1d4)d6` tire le nombre de dés à lancer
    `d20+5 adv` a l’avantage ; `dis` donne le désavantage
    `8d6/2` arrondit à l’inférieur ; `ceil(8d6/2)` au supérieur
    `max(1,1d4-2)` prend le plus grand ; il y a aussi `min` et `abs`
    `if(d20+7>=15,2d6,0)` ne lance les dégâts que si ça touche
    `d20+7; 2d6+4` fait deux jets
    `6x4d6dl1` répète un jet six fois
    `2d6[fire]+1d4[cold]` donne un sous-total par étiquette
help-words-title = Libellés et mots de règle
help-words =
    `stealth d20+5` a un libellé, qui peut aussi suivre les dés
    `d20+3 Mira, d20+1 Thorin` fait deux jets
    `d20+5 # drop lowest` a un libellé où tu peux tout écrire
    `d20+5 avec désavantage dd 15` utilise des mots de règle en français, comme `avantage` et `contre`
    Certains mots sont appliqués : { $obeyed }
    Pour d’autres, je propose la notation et je ne lance rien : { $suggested }
    Ceux-ci restent des libellés, avec une note pour les appliquer : { $noted }
help-modifiers-title = Garder, relancer et faire exploser
help-modifiers =
    `4d6kh3` garde les 3 plus hauts ; `kl` les plus bas, `km` ceux du milieu
    `4d6dl1` écarte le plus bas ; `dh` le plus haut
    `2d6ro<=2` relance une fois les 1 et les 2
    `4d6rr1` relance les 1 jusqu’à ce qu’il n’y en ait plus
    `3d6!` ajoute un dé pour chaque 6 ; `!>=5` pour chaque 5 ou 6
    `2d6!!kh1` cumule les tirages supplémentaires sur le même dé
    `3d6!p` retire 1 à chaque dé supplémentaire
    `3d6!o` n’explose qu’une fois
    `8d6min2` compte chaque dé pour au moins 2 ; il y a aussi `max`
    `{"{"}d8!!,d6!!{"}"}kh1` garde le meilleur de dés différents
    Dans une réponse, les dés écartés ou relancés sont barrés, `6!` a explosé, et `↳3` est un dé supplémentaire.
help-tests-title = Tester et compter
help-tests =
    `2d6 >=10` teste le total
    `d20+5 vs 15` aussi, tout comme `dc 15`
    `d20+5 > d20+3` est un jet en opposition
    `6d10t8` compte les dés qui font 8 ou plus ; `tl4` 4 ou moins
    `6d10t8f1` retire en plus une réussite pour chaque 1
    `6d10t7ds10` compte chaque 10 deux fois
    `6d10t8 >=3` teste ce compte
    `6d10>=8`, sans espace, compte aussi les dés. La réponse dit toujours ce que j’ai fait.
help-rules-title = Règles : nomme un jet et utilise-le deux fois
help-rules =
    `let a = d20, if(a = 20, crit(2d6+4), if(a+7 >= 15, 2d6+4, 0))` est une attaque avec coup critique
    `attack+7 vs 15 dmg 2d6+4` est la même, toute prête
    `let r = 2d6+1, when r >= 10: strong hit, when r >= 7: weak hit, else: miss` a des résultats nommés
    `let p = 5d6, show ones = count(p, 1), count(p, >=5)` affiche un second nombre
    `let a = d20, remark a = 1: fumble, a+5 >= 15` ajoute une remarque
    `d20 >= 15 and d6 = 6` relie des tests ; il y a aussi `or` et `not`
    `d{"{"}goblins, a cave troll, nothing{"}"}` est une table aléatoire
    `sr5 > sr4` compare les totaux de jets propres à un jeu
    `/odds` comprend toutes les règles, et `/macro save` les enregistre. Les fonctions sont dans `/help pools`.
help-pools-title = Fonctions des réserves de dés
help-pools =
    `count(6d6, >=5)` compte les dés qui remplissent la condition
    `highest(2d6+d8, 2)` garde les deux meilleurs ; il y a aussi `lowest`
    `only(4d6, >1)` garde ceux qui remplissent la condition
    `highest(sets(5d6)) >= 3` cherche un brelan
    `matched(5d6)` garde chaque face sortie deux fois
    `run(5d6)` est la plus longue suite
    `each(3d6, x: x/2)` modifie chaque dé
    `cancel(4d6, 2d6)` retire les dés égaux
    `versus(3d6, 2d6)` soustrait le plus haut du plus haut, et ainsi de suite
    `repeat(6, 4d6dl1)` est une réserve de six jets
    `(2d6)!>=10` lance à nouveau tant que le total remplit la condition
    `pick(d3, d4, d6, 2d6)` lance un élément d’une liste
    `count(3d{"{"}-, hit, hit+boon{"}"}, hit)` compte un symbole sur des dés à mots
    Utilisée comme un nombre, une réserve vaut sa somme.
help-commands-title = Commandes
help-commands =
    `/roll 2d20kh1+5` ou `/r`. Son option `visibility` cache un jet
    `/group d20+init` une liste où tout le monde peut faire son jet
    `/odds 4d6dl1; 3d6` probabilités exactes, graphiques et comparaisons
    `/odds d20+7 vs 10..20` essaie chaque nombre d’une plage. Relie de tels jets avec `;` pour voir où chacun est en tête.
    `/stats 2d6` moyenne et variance en fractions
    `/simulate 3d6` plein de jets d’essai, jamais notés au journal
    `/history` le journal de ce salon, avec un graphique
    `/fairness` indices de biais, chance et séries
    `/session` une session aux jets vérifiables
    `/verify` vérifie le fichier de preuve d’une session
    `/campaign` un seul journal pour plusieurs salons et fils
    `/macro` enregistre des jets sous un nom
    `/character` un nom sous lequel lancer, avec ses propres macros
    `/export` le journal en CSV, en JSON ou en page web
    `/settings` rôle de MJ, dialecte, langue, durée de conservation des journaux
    `/forget` efface tes données
help-change-title = Une fois les dés lancés
help-change =
    Le bouton Modifier, sous ton jet, relance les dés de ton choix, donne l’avantage ou le désavantage à un `d20`, ou ajoute quelque chose au jet.
    `/roll last+1d8 inspiration` ajoute à ton dernier jet, et le réévalue
    `5yz` a un bouton Forcer, qui affiche la probabilité de réussite
    `/odds 5yz push` donne la probabilité si tu forces chaque échec
    `let p = 4d6, count(p, 6), push for count(p, 6) >= 1: only(p, <6)` définit ta propre façon de forcer
    Chaque modification est un nouveau jet dans le journal. Le premier reste tel quel.
help-group-title = Groupes et personnages
help-group =
    `/group dice:d20+init label:Initiative` laisse chaque personne lancer une fois
    `init` est la macro de chaque personne. Si tu n’en as pas, je te demande un nombre, et « Lancer avec… » accepte d’autres dés.
    `/group dice:d20+dex vs 14` dit aussi qui a réussi
    La personne qui a demandé le jet peut y ajouter `3x d20+2 goblin`, et le clore.
    `/character use name:Mira` te fait lancer sous ce nom ici, avec les macros de Mira
help-campaign-title = Un seul journal pour plusieurs fils
help-campaign =
    `/campaign start name:The Mines` partage le journal de ce salon avec ses fils publics
    `/campaign join` ajoute un autre salon ou un fil privé, à partir de ce moment
    Dans une campagne, tout est commun : numérotation, MJ, session, preuve et verdict d’équité.
    `/history text:stealth since:tuesday` cherche dans les libellés, les macros et les personnages
    `/export format:html` donne une page à publier
help-macros-title = Jets enregistrés
help-macros =
    `/macro save name:sword dice:1d8+3` en enregistre un
    Ensuite, `sword` marche partout où vont des dés, comme entre parenthèses : `sword*2`, `sword >=7`.
    `/macro save name:move(m=0) dice:2d6+m` prend une valeur : `/roll move(2)`
    `/macro save name:loot` ouvre un formulaire, pour une règle de plusieurs lignes ou une table aléatoire à coller
    `/macro export` donne un fichier à modifier ou à partager, et `/macro import` le charge
    Une macro peut contenir plusieurs jets, un libellé et d’autres macros.
    Avec `scope:server`, les gestionnaires et le rôle de MJ en enregistrent une pour tout le monde. Ta propre macro passe avant celle du serveur.
help-hidden-title = Jets cachés
help-hidden =
    Règle l’option `visibility` de `/roll` :
    `private` n’est que pour toi, et ne laisse aucune trace dans le salon.
    `gm` est pour toi et le MJ.
    `blind` n’est que pour le MJ.
    Le MJ est la personne qui a fait `/session start`, et peut révéler un jet `gm` ou `blind`. Les jets cachés restent hors du journal.
help-fairness-title = Est-ce que le bot me déteste ?
help-fairness =
    `/fairness` examine tous les dés lancés ici, avec une méthode qui reste valable quel que soit le nombre de vérifications
    `/fairness die:20 faces:3 17 20 8` teste un dé physique
    `/session start` m’engage sur une graine secrète. `/session end` la publie avec un fichier, qui permet à tout le monde de vérifier chaque jet public
help-dialects-title = Si tu viens d’un autre lanceur de dés
help-dialects =
    Les outils ne lisent pas tous `4d6r1`, `3d6e6` ou `2d10>=8` de la même façon, donc je te demande ce que tu veux dire.
    Avec `/settings dialect:`, un serveur les lit comme Roll20, Foundry, Avrae ou Dice Maiden, sans poser de question.
help-privacy-title = Ce que je conserve
help-privacy =
    Je conserve chaque jet avec ses dés, son libellé, sa date et son heure, et les identifiants de la personne, du salon et du serveur, ainsi que les noms d’affichage, les macros, les personnages, les campagnes, les paramètres et les sessions. Je ne peux pas lire les messages.
    `/forget` efface partout tes jets, tes noms, tes personnages et tes macros

help-games-title = Systèmes de jeu
help-unknown = Je n’ai pas de page là-dessus.
help-topics = Sujets de `/help` : { $topics }
help-games-tip = Donne le nom d’un jeu à `/help` pour voir sa syntaxe et sa règle.
help-games-others = Et aussi : { $games }.
help-which-game = Quel jeu ?
help-which-game-tip = Pour une syntaxe et sa règle, essaie `/help { $name }`.
help-see-also = Voir aussi { $examples }
help-spelling = Écris `{ $spelling }`, comme dans `{ $example }`.
help-optional = `+M` et les parties entre crochets sont facultatifs.
help-house-rule = Pour une règle maison, modifie ceci et enregistre-le avec `/macro save` :
