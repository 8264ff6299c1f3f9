### Words that many replies share, and what the bot says when it is at fault.
### Model-translated.

language-name = Français
language-direction = ltr
language-locales = fr

list-separator = ,{" "}
one-in = 1 fois sur { $tries }
percent-sign = {"\u00A0"}%
from-to = { $from } à { $to }
about = environ { $figure }
titled = { $title } : { $text }
in-quotes = « { $words } »
and-more = { $list } et { $count } de plus
count-rolls =
    { $count ->
        [one] { $count } jet
       *[other] { $count } jets
    }
count-dice =
    { $count ->
        [one] { $count } dé
       *[other] { $count } dés
    }
count-macros =
    { $count ->
        [one] { $count } macro
       *[other] { $count } macros
    }
count-times = { $count } fois
as-character = { $player } alias { $character }
button-confirm = Confirmer
button-cancel = Annuler
line-number = Ligne { $line } : { $problem }

failure-not-rolled = **Jet non effectué.** Je n’ai pas pu écrire dans le journal, et je ne montre aucun jet qui n’y figure pas. Réessaie dans un instant.
failure-store-unavailable = **Rien n’a été fait.** Je n’ai pas pu joindre ma base de données. Réessaie dans un instant.
failure-unconfirmed = **Pas de résultat.** Ma base de données a cessé de répondre : je ne sais pas si ça a été enregistré. Regarde `/history` avant de réessayer.
failure-no-entropy = **Jet non effectué.** Je n’ai pas pu obtenir de nombres aléatoires sûrs. Réessaie dans un instant.
failure-already-working = **Une chose à la fois.** Je travaille encore sur ta dernière demande. Réessaie quand j’aurai fini.
failure-busy = **Je suis en plein dans de gros calculs.** Réessaie dans une minute. Les jets marchent toujours.
failure-too-large-to-keep = **Jet non effectué.** Il prendrait environ un mégaoctet dans le journal. Mets moins de répétitions ou de dés.
failure-unreadable = **Rien n’a été fait.** Discord m’a envoyé ça sous une forme que je ne sais pas lire. Préviens la personne qui héberge le bot.
failure-perhaps-not-posted = **Discord a peut-être perdu un de mes messages.** La commande a bien été exécutée.
failure-internal = **Il y a eu un problème de mon côté.** Réessaie, et si ça continue, préviens la personne qui héberge le bot.
failure-unknown = **Je ne connais pas ça.** Ça vient peut-être d’une autre version du bot. Redémarre Discord et retape la commande.
failure-rate-limited =
    { $seconds ->
        [one] **Trop de commandes.** Réessaie dans une seconde.
       *[other] **Trop de commandes.** Réessaie dans { $seconds } secondes.
    }
failure-overspent =
    { $seconds ->
        [one] **Petite pause.** Tes dernières commandes ont demandé beaucoup de calcul ou de place. Réessaie dans une seconde.
       *[other] **Petite pause.** Tes dernières commandes ont demandé beaucoup de calcul ou de place. Réessaie dans { $seconds } secondes.
    }
failure-not-posted = **Discord a refusé de publier ma réponse.** La commande a bien été exécutée. Message de Discord : { $reason }
one-moment = Un instant…
shortened = … abrégé faute de place
files-left-out =
    { $count ->
        [one] Un fichier était trop gros pour être joint ici.
       *[other] { $count } fichiers étaient trop gros ou trop nombreux pour être joints ici.
    }
files-refused = Discord a refusé la pièce jointe ici.
words-refused = Ce serveur bloque un des mots, donc les libellés et les noms sont omis.
failure-file-too-large = Ici, je lis les fichiers jusqu’à { $most } Mio, et celui-ci est plus gros.
failure-needs-server = Cette commande ne marche que sur un serveur.
failure-file-unreachable = Je n’ai pas pu récupérer ce fichier sur Discord. Joins-le à nouveau.
failure-question-gone = Cette question a expiré. Retape la commande.
