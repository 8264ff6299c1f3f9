### Characters, settings, autocomplete and macros.
### Model-translated.

character-created = Tu joues maintenant { $name } ici.
character-macros = `/macro save` enregistre maintenant pour ce personnage, comme dans `/macro save name:init dice:3`.
character-resumed = Tu joues { $name } ici, avec ses macros.
character-left = Tu ne joues plus { $name } ici. `/character use` te permet de reprendre ce personnage.
character-deleted = Personnage supprimé : { $name }. Les jets du journal gardent son nom.
character-file =
    { $count ->
        [one] Le fichier contient sa macro, pour `/macro import`.
       *[other] Le fichier contient ses { $count } macros, pour `/macro import`.
    }
character-none-yet = Pas encore de personnage. Essaie `/character use name:Mira`.
character-in-use = joué ici
character-list = Tes personnages
character-unknown = Aucun de tes personnages ne s’appelle « { $name } ». `/character list` les montre tous.
character-bad-name = Le nom d’un personnage fait de 1 à { $most } caractères.
character-full = Tu as { $most } personnages, c’est le maximum. Fais de la place avec `/character delete`.
character-none-in-use = Tu ne joues aucun personnage ici. Choisis-en un avec `/character use`.

settings-title = Paramètres du serveur
settings-saved = Paramètres enregistrés
settings-gm-role = `gm_role` { $role }. Ce rôle peut démarrer des sessions et modifier les macros du serveur.
settings-no-gm-role = `gm_role` non défini. Tout le monde peut démarrer une session.
settings-keep-days =
    { $days ->
        [one] `keep_days` **{ $days } jour**. Les jets plus anciens sont effacés définitivement, dans l’heure.
       *[other] `keep_days` **{ $days } jours**. Les jets plus anciens sont effacés définitivement, dans l’heure.
    }
settings-no-keep-days = `keep_days` non défini. Les jets sont conservés jusqu’à ce que quelqu’un les efface.
settings-language = `language` **{ $name }**. Toutes les réponses ici sont dans cette langue. Cette traduction a été faite par un modèle (IA).
settings-no-language = `language` non défini. Les réponses publiques suivent la langue du serveur, et les réponses privées celle de la personne qui les lit.
settings-clearing = Pour en retirer un : { $values }.
settings-days-out-of-range = `keep_days` doit être compris entre 1 et { $most }, ou valoir 0 pour ne pas mettre de limite.
settings-managers-only = Pour les paramètres du serveur, il faut la permission « Gérer le serveur ».

choice-advantage = avantage, `2d20kh1`
choice-disadvantage = désavantage, `2d20kl1`
choice-ability-scores = caractéristiques, `6x4d6dl1`
choice-addition = ton dernier jet { $terms }
choice-group = avec les macros de chaque personne
choice-recent = lancé récemment

macro-replaced =
    { $owner ->
        [character] La macro `{ $name }` de ton personnage est remplacée :
        [server] La macro `{ $name }` du serveur est remplacée :
       *[user] Ta macro `{ $name }` est remplacée :
    }
macro-saved =
    { $owner ->
        [character] La macro `{ $name }` de ton personnage est enregistrée :
        [server] La macro `{ $name }` du serveur est enregistrée :
       *[user] Ta macro `{ $name }` est enregistrée :
    }
macro-usage = Utilise-la avec `/roll { $call }` ou `/odds { $call }`.
macro-table =
    { $count ->
        [one] une table de { $count } résultat, `{ $text }`
       *[other] une table de { $count } résultats, `{ $text }`
    }
macro-list =
    { $owner ->
        [character] Les macros de ton personnage
        [server] Les macros du serveur
       *[user] Tes macros
    }
macro-hidden =
    { $owner ->
        [character] (celle de ton personnage passe avant)
       *[user] (la tienne passe avant)
    }
macro-list-in-file =
    { $count ->
        [one] Le fichier liste { $count } macro.
       *[other] Le fichier liste { $count } macros.
    }
macro-deleted-long =
    { $owner ->
        [character] La macro `{ $name }` de ton personnage est supprimée. `/macro import` la restaure à partir de ce fichier.
        [server] La macro `{ $name }` du serveur est supprimée. `/macro import` la restaure à partir de ce fichier.
       *[user] Ta macro `{ $name }` est supprimée. `/macro import` la restaure à partir de ce fichier.
    }
macro-deleted =
    { $owner ->
        [character] La macro `{ $name }` de ton personnage est supprimée. C’était `{ $text }`.
        [server] La macro `{ $name }` du serveur est supprimée. C’était `{ $text }`.
       *[user] Ta macro `{ $name }` est supprimée. C’était `{ $text }`.
    }
macro-deleted-breaks = Sans elle, impossible de lancer : { $names }.
macro-unknown =
    { $owner ->
        [character] Aucune macro de ton personnage ne s’appelle `{ $name }`. `/macro list` les montre toutes.
        [server] Aucune macro du serveur ne s’appelle `{ $name }`. `/macro list` les montre toutes.
       *[user] Aucune de tes macros ne s’appelle `{ $name }`. `/macro list` les montre toutes.
    }
macro-full =
    { $owner ->
        [character] Non enregistrée. Ton personnage a { $most } macros, c’est le maximum. Fais de la place avec `/macro delete`.
        [server] Non enregistrée. Ce serveur a { $most } macros, c’est le maximum. Fais de la place avec `/macro delete`.
       *[user] Non enregistrée. Tu as { $most } macros, c’est le maximum. Fais de la place avec `/macro delete`.
    }
macro-name-malformed = Le nom d’une macro est un seul mot d’au plus { $most } lettres, chiffres ou tirets bas, qui commence par une lettre, comme `sneak_attack`. Les paramètres suivent entre parenthèses, comme dans `move(m=0)`.
macro-name-too-long = Avec ses paramètres, le nom d’une macro peut faire { $most } caractères au plus.
macro-name-reserved = `{ $name }` se lit comme de la notation de dés, et ne peut donc pas nommer une macro. Essaie `my_{ $name }`.
macro-needs-role = Pour modifier les macros du serveur, il faut la permission « Gérer le serveur » ou le rôle { $role }. Ne mets pas `scope` pour une macro à toi.
macro-managers-only = Pour modifier les macros du serveur, il faut la permission « Gérer le serveur ». Ne mets pas `scope` pour une macro à toi.
macro-none-yet = Pas encore de macro. Essaie `/macro save name:sword dice:1d8+3`.
form-macro = Enregistrer une macro
form-character-macro = Enregistrer une macro pour ton personnage
form-server-macro = Enregistrer une macro pour ce serveur
form-macro-name = Nom, avec ses éventuels paramètres
form-macro-text = Des dés, une règle ou une table
hint-table = Ou le mot `table`, puis une entrée par ligne
button-edit = Corriger
macro-is-it-a-table = **Est-ce une table aléatoire, avec une entrée par ligne ?** Si ce sont des dés, il y a une erreur.
button-save-as-table = Enregistrer comme table
macro-typed = Le fichier contient ce que tu as tapé.
macro-draft-gone = Ce brouillon a expiré. Refais `/macro save`.
macro-not-opened = Je n’ai pas pu ouvrir le formulaire. Réessaie dans un instant.

import-nothing = Rien n’a été importé.
macros-exported =
    Le fichier contient { $owner ->
        [character] { $count ->
            [one] la macro de ton personnage
           *[other] les { $count } macros de ton personnage
        }
        [server] { $count ->
            [one] la macro du serveur
           *[other] les { $count } macros du serveur
        }
       *[user] { $count ->
            [one] ta macro
           *[other] tes { $count } macros
        }
    }.
macros-exported-large = `/macro import` lit { $most } Kio au plus à la fois, donc découpe d’abord le fichier.
macros-exported-tip = Modifie-le comme tu veux, puis charge-le avec `/macro import`.
import-question =
    { $owner ->
        [character] Remplacer { $count } des macros de ton personnage ?
        [server] Remplacer { $count } des macros du serveur ?
       *[user] Remplacer { $count } de tes macros ?
    }
import-would-replace = Ça remplacerait : { $names }.
import-would-add = Ça ajouterait : { $names }.
import-would-break = Il deviendrait impossible de lancer : { $names }.
import-not-yet = Rien n’a encore changé. `/macro export` permet de garder une copie des anciennes.
button-import = Importer et remplacer
import-replaced = J’ai remplacé : { $names }.
import-added = J’ai ajouté : { $names }.
import-broke = Il n’est plus possible de lancer : { $names }.
import-done =
    { $owner ->
        [character] Importé dans les macros de ton personnage.
        [server] Importé dans les macros du serveur.
       *[user] Importé dans tes macros.
    }
import-same =
    { $count ->
        [one] Déjà identique : { $count } macro.
       *[other] Déjà identiques : { $count } macros.
    }
import-not-text = Ce n’est pas du texte en UTF-8. Réenregistre le fichier dans cet encodage.
import-no-heading = Il faut ici un titre comme `[macro sword]`. Un commentaire commence par `//`.
import-bad-setting = Seuls des paramètres comme `dialect=roll20` et `edition=2` peuvent suivre un titre. Les dés vont à la ligne suivante.
import-bad-dialect = Ce dialecte n’existe pas. Les dialectes sont : { $dialects }.
import-bad-edition = Cette version d’Oddsmith ne connaît pas cette édition.
import-repeated = La macro `{ $name }` figure deux fois dans le fichier. Retire ou renomme l’une des deux.
import-too-many = Un fichier peut contenir { $most } macros au plus.
import-too-large = Un fichier de macros peut faire jusqu’à { $most } Kio, et celui-ci est plus gros.
import-no-room =
    { $owner ->
        [character] Ton personnage dépasserait le maximum de { $most } macros. Raccourcis le fichier, ou fais de la place avec `/macro delete`.
        [server] Ce serveur dépasserait le maximum de { $most } macros. Raccourcis le fichier, ou fais de la place avec `/macro delete`.
       *[user] Tu dépasserais le maximum de { $most } macros. Raccourcis le fichier, ou fais de la place avec `/macro delete`.
    }
import-empty = Ce fichier ne contient aucune macro. Il faut à chacune un titre comme `[macro sword]`, avec ses dés en dessous.
import-expired = Cet import a expiré. Refais `/macro import`.
