### The log: history, game sessions, campaigns, exports and erasing.
### Model-translated.

button-newer = Plus récents
button-older = Plus anciens
history-none-so-far = Jusqu’ici, aucun jet { $filters }.
history-goes-on = La recherche continue à la page suivante.
history-erased = Le journal n’a plus de jets aussi anciens.
history-none = Aucun jet public { $filters }.
history-none-yet = Encore aucun jet public { $filters }.
history-heading = **Jets** { $filters }
history-verdict =
    { $whole ->
        [campaign] Toute la campagne : { $verdict }
       *[channel] Tout le salon : { $verdict }
    }
filter-die = avec un `d{ $sides }`
filter-roll = de `{ $dice }`
filter-label = avec le libellé « { $label } »
filter-text = contenant « { $text } »
filter-player = par { $player }
filter-session = dans la session { $session }
filter-campaign = dans la campagne « { $name } »
filter-channel = dans ce salon
filter-since = depuis le { $time }
filter-until = jusqu’au { $time }
history-follow-up = { $number } suite de { $parent }
history-faces-chart =
    { $count ->
        [one] { $die } : { $count } tirage
       *[other] { $die } : { $count } tirages
    }
history-simulated = Les nombres attendus sont simulés.
history-latest = Au plus les { $count } derniers jets.
history-bad-date = Je ne comprends pas « { $typed } » comme date pour `{ $option }`. Écris un jour comme `2026-12-22`, `hier` (`yesterday`) ou `mardi` (`tuesday`), une heure comme `2026-12-22 18:30`, ou un temps écoulé comme `90min`, `12h`, `7d` (jours) ou `2w` (semaines). Les jours et les heures sont en UTC.
history-needs-permission = Pour lire le journal de ce salon, il faut la permission « Voir les anciens messages ».
history-one-at-a-time = L’historique montre un seul type de jet à la fois. Indique un dé comme `d20`, ou un jet comme `2d6`.
history-backwards = `since` est après `until`, donc aucun jet ne peut correspondre. Inverse-les.
history-expired = Ces pages sont trop anciennes pour être tournées. Refais `/history`.
history-days = aujourd’hui/aujourd'hui/aujourdhui/auj/auj., hier, lundi/lun/lun./lundi dernier, mardi/mar/mar./mardi dernier, mercredi/mer/mer./mercredi dernier, jeudi/jeu/jeu./jeudi dernier, vendredi/ven/ven./vendredi dernier, samedi/sam/sam./samedi dernier, dimanche/dim/dim./dimanche dernier

session-rare-high = Rare et haut
session-rare-low = Rare et bas
session-rare-roll = **{ $title }** { $number } { $player } : { $total } sur `{ $dice }`
session-choice =
    { $count ->
        [one] ({ $count } jet)
       *[other] ({ $count } jets)
    }
session-open-choice =
    { $count ->
        [one] ({ $count } jet, en cours)
       *[other] ({ $count } jets, en cours)
    }
session-not-covered = Hors preuve : j’ai redémarré depuis une sauvegarde, donc la graine de cette session est peut-être connue. Fais `/session end`, puis démarres-en une autre.
session-started = La session { $session } a commencé
session-gm-is = { $gm } est MJ, et peut voir les jets `gm` et `blind`.
session-commitment-follows = Les jets publics viennent désormais d’une graine secrète. Voici mon engagement sur cette graine :
session-seed-later = `/session end` dévoile la graine, pour que tout le monde puisse vérifier les jets.
session-proof-too-large = La preuve est trop grosse pour Discord. La personne qui m’héberge peut la générer avec `{ $command }`.
session-how-to-check = Pour vérifier tous les jets, enregistre le fichier et donne-le à `/verify`, ou exécute `{ $command }`.
session-how-to-check-pieces = Pour vérifier tous les jets, enregistre les { $total } parties de la preuve et exécute `{ $command }`.
session-proof-piece = Preuve, partie { $number } sur { $total }
session-recap-later = Pour le récap et le fichier de preuve, fais `{ $command }`.
session-commitment = Engagement : `{ $hash }`
session-latest-head = Dernière empreinte : `{ $hash }`
session-none-yet = Ce salon n’a eu aucune session. Démarres-en une avec `/session start`.
session-listed-gm = MJ { $gm }
session-listed-open = en cours
session-older = Les plus anciennes ne sont pas listées.
session-list-tip = `/session list name:` montre le récap et la preuve de celle que tu veux.
session-rolls =
    { $count ->
        [one] { $count } jet public
       *[other] { $count } jets publics
    }
session-rolls-and-hidden =
    { $count ->
        [one] { $count } jet public
       *[other] { $count } jets publics
    } et { $hidden ->
        [one] { $hidden } caché
       *[other] { $hidden } cachés
    }
session-ended = La session { $session } est terminée
session-is-open = La session { $session } est en cours
session-ended-summary = { $rolls } en { $duration }.
session-ended-summary-with-gm = { $rolls } en { $duration }, avec { $gm } comme MJ.
session-open-summary = { $rolls } depuis le { $time }.
session-open-summary-with-gm = { $rolls } depuis le { $time }, avec { $gm } comme MJ.
session-seed = Graine : `{ $hash }`
session-last-head =
    { $count ->
        [one] Empreinte après { $count } entrée : `{ $hash }`
       *[other] Empreinte après { $count } entrées : `{ $hash }`
    }
duration-moment = moins d’une minute
duration-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
duration-hours = { $hours } h { $minutes } min
duration-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
session-erased-gm = son MJ
session-already-open = La session { $session } est toujours en cours. Elle se termine quand { $gm } ou un gestionnaire fait `/session end`.
session-needs-role = Sur ce serveur, il faut avoir le rôle { $role } ou être gestionnaire pour mener une session.
session-not-theirs = Il faut être { $gm } ou gestionnaire pour terminer la session { $session }.
session-unknown = Ce salon n’a aucune session nommée « { $name } ». Regarde `/session list`.
session-no-proof-yet = La session { $session } est toujours en cours, donc sa graine est encore secrète.
session-cannot-announce = Personne d’autre ne verrait la session commencer, car tu n’as pas la permission « Utiliser des applications externes » ici. Demande à quelqu’un qui l’a, ou ajoute-moi au serveur.
session-none-open = Aucune session n’est en cours dans ce salon.

campaign-earlier = Les jets précédents d’ici restent dans leur propre journal : `/history earlier:True`.
campaign-started = La campagne « { $name } » a commencé
campaign-started-effect = Les jets publics de { $channel } et de ses fils publics partagent désormais un seul journal, et seront visibles dans toute la campagne, dans chaque salon qui la rejoint.
campaign-started-tip = `/campaign join` ajoute un autre salon ou un fil privé.
campaign-joined = Campagne « { $name } » rejointe
campaign-joined-effect = Désormais, les jets publics d’ici et des éventuels fils publics seront visibles dans toute la campagne, dans chaque salon qui la rejoint.
campaign-joined-reading = Tout le journal de la campagne peut être lu ici.
campaign-left = Campagne « { $name } » quittée
campaign-left-effect = Ce salon retrouve son propre journal. Les jets faits pour la campagne restent dans celle-ci.
campaign-ended = La campagne « { $name } » est terminée
campaign-ended-effect = Son journal reste dans { $channel }. Tous les autres salons et fils retrouvent le leur.
campaign-start-effect = { $channel } a déjà un journal. Il devient celui de la campagne, donc ses jets et ses sessions seront visibles dans toute la campagne, dans chaque salon qui la rejoint.
campaign-start-question = Démarrer la campagne « { $name } » ?
campaign-end-effect = Rien n’est effacé, mais le journal complet ne pourra plus être lu que dans { $channel }. Si c’est un forum, fais d’abord `/export`.
campaign-end-question = Terminer la campagne « { $name } » pour tous ses salons ?
campaign-starter = démarrée par { $user }
campaign-here = **Ici :** { $campaign }
campaign-channels = { $channels }, fils publics compris
campaign-elsewhere = Ailleurs sur ce serveur
campaign-older = `/campaign join` propose les plus anciennes pendant que tu tapes.
campaign-who-sees = Une campagne d’autres salons est listée pour les gestionnaires, et pour la personne qui l’a démarrée.
campaign-bad-name = Le nom d’une campagne fait de 1 à { $most } caractères.
campaign-name-taken = Ce serveur a déjà une campagne nommée « { $name } ». Choisis un autre nom, ou utilise `/campaign join`.
campaign-unknown = Ce serveur n’a aucune campagne nommée « { $name } ». Regarde `/campaign list`.
campaign-in-this-one = Ce salon est déjà dans la campagne « { $name } ». Fais d’abord `/campaign leave`.
campaign-in-one = Ce salon est déjà dans une campagne. Fais d’abord `/campaign leave`.
campaign-needs-role = Pour démarrer une campagne, il faut la permission « Gérer le serveur » ou le rôle { $role }.
campaign-needs-permission = Pour démarrer une campagne, il faut la permission « Gérer le serveur » ou le rôle défini par `/settings gm_role`.
campaign-not-theirs = Il faut être { $starter } ou gestionnaire pour changer la liste des salons de cette campagne.
campaign-managers-only = Il faut être gestionnaire pour changer la liste des salons de cette campagne.
campaign-confirmed = Confirmé.
campaign-cancelled = Rien n’a été modifié.
campaign-question-gone = Cette question n’est plus d’actualité. Refais `/campaign`.
campaign-in-none = Ce salon n’est dans aucune campagne. `/campaign start` en démarre une.
campaign-parent-in-one = Le salon de ce fil est déjà dans une campagne. `/campaign join` fait entrer le fil dans une campagne.
campaign-session-open = Une session est en cours ici. Fais d’abord `/session end`.
campaign-cannot-announce = Tout changement dans une campagne est annoncé dans le salon, et ici je ne peux te répondre qu’en privé. Il te faut la permission « Utiliser des applications externes ».

export-one = **1 jet**, numéro { $first }
export-several =
    { $count ->
        [one] **{ $count } jet**, numéros { $first } à { $last }
       *[other] **{ $count } jets**, numéros { $first } à { $last }
    }
export-part = { $rolls } (fichier { $number } sur { $total })
export-plain = Jets publics uniquement. Les heures sont en UTC.
export-compressed = Compressé faute de place : décompresse-le d’abord. Les heures sont en UTC.
export-goes-on = Le journal continue, mais la suite ne tient pas dans cette réponse.
button-rest = Obtenir la suite
export-page = Voici le journal en une seule page. Ouvre-la dans un navigateur, ou mets-la sur n’importe quel site.
export-page-names = Elle montre les noms et les libellés des personnes qui jouent : demande-leur avant de la publier.
export-empty-session = Cette session n’a aucun jet public à exporter.
export-empty = Ce salon n’a aucun jet public à exporter.

forget-final = C’est irréversible.
forget-me = Effacer tes données partout ?
forget-me-effect = Ça efface tes jets, ta chance, tes séries, tes noms d’affichage, tes personnages et tes macros personnelles, sur tous les serveurs et dans toutes les conversations.
forget-me-note = Les décomptes des faces restent, sans ton nom, pour qu’aucun verdict d’équité ne change. Les messages déjà publiés sur Discord restent aussi.
forget-channel = Effacer le journal de ce salon ?
forget-channel-effect = Ça efface ici les jets, les sessions et les décomptes d’équité de tout le monde, et le salon sera informé que c’est toi qui l’as fait.
forget-keep-a-copy = Pour garder une copie, fais d’abord `/export`. Les messages déjà publiés sur Discord restent.
forget-part = Effacer les jets faits dans ce salon ?
forget-part-effect = Ça efface les jets que tout le monde a faits ici, y compris dans le journal de la campagne, et le salon sera informé que c’est toi qui l’as fait.
forget-part-note = La campagne garde les jets de ses autres salons et fils, ses sessions et ses décomptes d’équité.
forget-campaign = Effacer cette campagne ?
forget-campaign-effect = Ça efface les jets, les sessions et les décomptes d’équité de tous ses salons, et y met fin. Ce salon sera informé que c’est toi qui l’as fait.
erased-me =
    Tes données sont effacées : { $rolls ->
        [one] { $rolls } jet
       *[other] { $rolls } jets
    } et { $macros ->
        [one] { $macros } macro
       *[other] { $macros } macros
    }.
erased-channel = Le journal de ce salon est effacé.
erased-channel-by =
    { $count ->
        [one] { $manager } a effacé le journal de ce salon, qui comptait { $count } jet.
       *[other] { $manager } a effacé le journal de ce salon, qui comptait { $count } jets.
    }
erased-channel-note = Les numéros des jets et les décomptes d’équité repartent du début.
erased-part = Les jets de ce salon sont effacés.
erased-part-by =
    { $count ->
        [0] { $manager } a effacé les jets de ce salon, qui n’en avait aucun.
        [one] { $manager } a effacé l’unique jet de ce salon.
       *[other] { $manager } a effacé les { $count } jets de ce salon.
    }
erased-part-note = La campagne continue, et garde ses numéros et ses décomptes d’équité.
erased-campaign = La campagne est effacée.
erased-campaign-by =
    { $count ->
        [one] { $manager } a effacé cette campagne et son journal de { $count } jet.
       *[other] { $manager } a effacé cette campagne et son journal de { $count } jets.
    }
erased-campaign-note = Chacun de ses salons et fils retrouve son propre journal.
forget-interrupted = La base de données a cessé de répondre, donc il reste peut-être des données. Refais `/forget` dans un instant pour terminer.
forget-managers-only = Pour effacer le journal d’un salon, il faut la permission « Gérer le serveur ». `/forget scope:me` efface tes propres données.
forget-session-open = Le journal de ce salon ne peut pas être effacé pendant une session. Fais d’abord `/session end`.
forget-not-yours = Ce bouton n’est pas pour toi ici. Fais `/forget` toi-même.
forget-cancelled = Rien n’a été effacé.
forget-cannot-announce = L’effacement d’un journal est annoncé dans le salon, et ici je ne peux te répondre qu’en privé. Il te faut la permission « Utiliser des applications externes ».
