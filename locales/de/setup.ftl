### Characters, settings, autocomplete and macros.
### Model-translated.

character-created = Du würfelst hier jetzt als { $name }.
character-macros = `/macro save` speichert jetzt für diesen Charakter, zum Beispiel `/macro save name:init dice:3`.
character-resumed = Du würfelst hier als { $name }, mit den Makros dieses Charakters.
character-left = Du würfelst hier nicht mehr als { $name }. `/character use` holt den Charakter zurück.
character-deleted = { $name } ist gelöscht. Die Würfe im Log behalten den Namen.
character-file =
    { $count ->
        [one] Die Datei enthält das Makro des Charakters, für `/macro import`.
       *[other] Die Datei enthält die { $count } Makros des Charakters, für `/macro import`.
    }
character-none-yet = Noch keine Charaktere. Probier `/character use name:Mira`.
character-in-use = hier aktiv
character-list = Deine Charaktere
character-unknown = Keiner deiner Charaktere heißt „{ $name }“. `/character list` zeigt alle.
character-bad-name = Der Name eines Charakters hat 1 bis { $most } Zeichen.
character-full = Du hast { $most } Charaktere, mehr geht nicht. Schaff Platz mit `/character delete`.
character-none-in-use = Du spielst hier keinen Charakter. Mit `/character use` wählst du einen.

settings-title = Einstellungen des Servers
settings-saved = Einstellungen gespeichert
settings-gm-role = `gm_role` { $role }. Diese Rolle darf Sitzungen starten und die Makros des Servers ändern.
settings-no-gm-role = `gm_role` nicht festgelegt. Alle dürfen eine Sitzung starten.
settings-keep-days =
    { $days ->
        [one] `keep_days` **{ $days } Tag**. Ältere Würfe werden innerhalb einer Stunde endgültig gelöscht.
       *[other] `keep_days` **{ $days } Tage**. Ältere Würfe werden innerhalb einer Stunde endgültig gelöscht.
    }
settings-no-keep-days = `keep_days` nicht festgelegt. Würfe bleiben gespeichert, bis jemand sie löscht.
settings-language = `language` **{ $name }**. Alle Antworten hier sind in dieser Sprache. Die Übersetzung stammt von einem KI-Modell.
settings-no-language = `language` nicht festgelegt. Öffentliche Antworten folgen der Sprache des Servers, private der Sprache der Person, die sie liest.
settings-clearing = Zum Zurücksetzen: { $values }.
settings-days-out-of-range = `keep_days` muss eine Zahl von 1 bis { $most } sein, oder 0 für unbegrenzt.
settings-managers-only = Für die Einstellungen des Servers brauchst du die Berechtigung „Server verwalten“.

choice-advantage = Vorteil, `2d20kh1`
choice-disadvantage = Nachteil, `2d20kl1`
choice-ability-scores = Attributswerte, `6x4d6dl1`
choice-addition = dein letzter Wurf { $terms }
choice-group = jeweils mit den eigenen Makros
choice-recent = kürzlich gewürfelt

macro-replaced =
    { $owner ->
        [character] Das Makro `{ $name }` deines Charakters ist ersetzt:
        [server] Das Makro `{ $name }` dieses Servers ist ersetzt:
       *[user] Dein Makro `{ $name }` ist ersetzt:
    }
macro-saved =
    { $owner ->
        [character] Makro `{ $name }` für deinen Charakter gespeichert:
        [server] Makro `{ $name }` für diesen Server gespeichert:
       *[user] Makro `{ $name }` für dich gespeichert:
    }
macro-usage = Nutze es mit `/roll { $call }` oder `/odds { $call }`.
macro-table =
    { $count ->
        [one] eine Tabelle mit { $count } Eintrag, `{ $text }`
       *[other] eine Tabelle mit { $count } Einträgen, `{ $text }`
    }
macro-list =
    { $owner ->
        [character] Makros deines Charakters
        [server] Makros dieses Servers
       *[user] Deine Makros
    }
macro-hidden =
    { $owner ->
        [character] (stattdessen gilt das deines Charakters)
       *[user] (stattdessen gilt deins)
    }
macro-list-in-file =
    { $count ->
        [one] In der Datei steht { $count } Makro.
       *[other] In der Datei stehen { $count } Makros.
    }
macro-deleted-long =
    { $owner ->
        [character] Das Makro `{ $name }` deines Charakters ist gelöscht. `/macro import` holt es aus dieser Datei zurück.
        [server] Das Makro `{ $name }` dieses Servers ist gelöscht. `/macro import` holt es aus dieser Datei zurück.
       *[user] Dein Makro `{ $name }` ist gelöscht. `/macro import` holt es aus dieser Datei zurück.
    }
macro-deleted =
    { $owner ->
        [character] Das Makro `{ $name }` deines Charakters ist gelöscht. Es lautete `{ $text }`.
        [server] Das Makro `{ $name }` dieses Servers ist gelöscht. Es lautete `{ $text }`.
       *[user] Dein Makro `{ $name }` ist gelöscht. Es lautete `{ $text }`.
    }
macro-deleted-breaks = Ohne das Makro lassen sich diese nicht würfeln: { $names }.
macro-unknown =
    { $owner ->
        [character] Kein Makro deines Charakters heißt `{ $name }`. `/macro list` zeigt alle.
        [server] Kein Makro dieses Servers heißt `{ $name }`. `/macro list` zeigt alle.
       *[user] Keins deiner Makros heißt `{ $name }`. `/macro list` zeigt alle.
    }
macro-full =
    { $owner ->
        [character] Nicht gespeichert. Dein Charakter hat { $most } Makros, mehr geht nicht. Schaff Platz mit `/macro delete`.
        [server] Nicht gespeichert. Dieser Server hat { $most } Makros, mehr geht nicht. Schaff Platz mit `/macro delete`.
       *[user] Nicht gespeichert. Du hast { $most } Makros, mehr geht nicht. Schaff Platz mit `/macro delete`.
    }
macro-name-malformed = Der Name eines Makros ist ein Wort aus bis zu { $most } Buchstaben, Ziffern oder Unterstrichen, das mit einem Buchstaben beginnt, etwa `sneak_attack`. Parameter folgen in Klammern, wie in `move(m=0)`.
macro-name-too-long = Samt Parametern darf der Name eines Makros höchstens { $most } Zeichen haben.
macro-name-reserved = `{ $name }` liest sich als Würfelnotation und geht deshalb nicht als Name eines Makros. Probier `my_{ $name }`.
macro-needs-role = Nur Mitglieder mit „Server verwalten“ oder der Rolle { $role } können die Makros des Servers ändern. Lass `scope` weg, wenn es um ein eigenes geht.
macro-managers-only = Nur Mitglieder mit „Server verwalten“ können die Makros des Servers ändern. Lass `scope` weg, wenn es um ein eigenes geht.
macro-none-yet = Noch keine Makros. Probier `/macro save name:sword dice:1d8+3`.
form-macro = Makro speichern
form-character-macro = Makro für deinen Charakter speichern
form-server-macro = Makro für diesen Server speichern
form-macro-name = Name, gegebenenfalls mit Parametern
form-macro-text = Würfel, eine Regel oder eine Tabelle
hint-table = Oder das Wort `table`, dann je Zeile 1 Eintrag
button-edit = Bearbeiten
macro-is-it-a-table = **Ist das eine Zufallstabelle mit einem Eintrag pro Zeile?** Als Wurf gelesen enthält es einen Fehler.
button-save-as-table = Als Tabelle speichern
macro-typed = In der Datei steht, was du eingegeben hast.
macro-draft-gone = Dieser Entwurf ist abgelaufen. Führe `/macro save` noch mal aus.
macro-not-opened = Ich konnte das Formular nicht öffnen. Versuch es gleich noch mal.

import-nothing = Nichts wurde importiert.
macros-exported =
    Die Datei enthält { $count ->
        [one] { $count } Makro
       *[other] { $count } Makros
    } { $owner ->
        [character] deines Charakters
        [server] dieses Servers
       *[user] von dir
    }.
macros-exported-large = `/macro import` liest bis zu { $most } KiB auf einmal, also teile sie vorher auf.
macros-exported-tip = Bearbeite sie, wie du magst, und lade sie mit `/macro import`.
import-question =
    { $owner ->
        [character] { $count } der Makros deines Charakters ersetzen?
        [server] { $count } der Makros dieses Servers ersetzen?
       *[user] { $count } deiner Makros ersetzen?
    }
import-would-replace = Das würde ersetzt: { $names }.
import-would-add = Das käme hinzu: { $names }.
import-would-break = Diese ließen sich dann nicht würfeln: { $names }.
import-not-yet = Noch ist nichts geändert. Mit `/macro export` sicherst du die alten.
button-import = Importieren und ersetzen
import-replaced = Ersetzt: { $names }.
import-added = Hinzugefügt: { $names }.
import-broke = Diese lassen sich nicht mehr würfeln: { $names }.
import-done =
    { $owner ->
        [character] In die Makros deines Charakters importiert.
        [server] In die Makros dieses Servers importiert.
       *[user] In deine Makros importiert.
    }
import-same =
    { $count ->
        [one] Schon identisch: { $count } Makro.
       *[other] Schon identisch: { $count } Makros.
    }
import-not-text = Das ist kein Text in UTF-8. Speichere die Datei noch mal in dieser Kodierung.
import-no-heading = Hier gehört eine Überschrift wie `[macro sword]` hin. Ein Kommentar beginnt mit `//`.
import-bad-setting = Auf eine Überschrift dürfen nur Einstellungen wie `dialect=roll20` und `edition=2` folgen. Die Würfel kommen in die nächste Zeile.
import-bad-dialect = Diesen Dialekt gibt es nicht. Zur Wahl stehen { $dialects }.
import-bad-edition = Diese Version von Oddsmith kennt diese Edition nicht.
import-repeated = Das Makro `{ $name }` steht zweimal in der Datei. Entferne eins oder benenne es um.
import-too-many = Eine Datei darf höchstens { $most } Makros enthalten.
import-too-large = Eine Datei mit Makros darf bis zu { $most } KiB groß sein, und diese ist größer.
import-no-room =
    { $owner ->
        [character] Damit hätte dein Charakter mehr als die erlaubten { $most } Makros. Kürze die Datei oder schaff Platz mit `/macro delete`.
        [server] Damit hätte dieser Server mehr als die erlaubten { $most } Makros. Kürze die Datei oder schaff Platz mit `/macro delete`.
       *[user] Damit hättest du mehr als die erlaubten { $most } Makros. Kürze die Datei oder schaff Platz mit `/macro delete`.
    }
import-empty = In dieser Datei stehen keine Makros. Jedes braucht eine Überschrift wie `[macro sword]` und darunter seine Würfel.
import-expired = Dieser Import ist abgelaufen. Führe `/macro import` noch mal aus.
