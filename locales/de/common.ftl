### Words that many replies share, and what the bot says when it is at fault.
### Model-translated.

language-name = Deutsch
language-direction = ltr
language-locales = de

list-separator = ,{" "}
one-in = 1 von { $tries }
percent-sign = {"\u00A0"}%
from-to = { $from } bis { $to }
about = etwa { $figure }
titled = { $title }: { $text }
in-quotes = „{ $words }“
and-more = { $list } und { $count } mehr
count-rolls =
    { $count ->
        [one] { $count } Wurf
       *[other] { $count } Würfe
    }
count-dice = { $count } Würfel
count-macros =
    { $count ->
        [one] { $count } Makro
       *[other] { $count } Makros
    }
count-times =
    { $count ->
        [0] nie
        [1] einmal
        [2] zweimal
       *[other] { $count }-mal
    }
as-character = { $player } als { $character }
button-confirm = Bestätigen
button-cancel = Abbrechen
line-number = Zeile { $line }: { $problem }

failure-not-rolled = **Nicht gewürfelt.** Ich konnte nicht ins Log schreiben und zeige keinen Wurf, der nicht darin steht. Versuch es gleich noch mal.
failure-store-unavailable = **Nicht ausgeführt.** Ich konnte meine Datenbank nicht erreichen. Versuch es gleich noch mal.
failure-unconfirmed = **Kein Ergebnis.** Meine Datenbank hat nicht mehr geantwortet, also ist unklar, ob das gespeichert wurde. Schau in `/history` nach, bevor du es noch mal versuchst.
failure-no-entropy = **Nicht gewürfelt.** Ich habe keine sicheren Zufallszahlen bekommen. Versuch es gleich noch mal.
failure-already-working = **Eins nach dem anderen.** Ich arbeite noch an deiner letzten Anfrage. Versuch es danach noch mal.
failure-busy = **Ich stecke in großen Berechnungen.** Versuch es in einer Minute noch mal. Würfeln geht weiterhin.
failure-too-large-to-keep = **Nicht gewürfelt.** Das würde im Log etwa ein Megabyte belegen. Nimm weniger Wiederholungen oder Würfel.
failure-unreadable = **Nicht ausgeführt.** Discord hat mir das in einer Form geschickt, die ich nicht lesen kann. Sag dem Host des Bots Bescheid.
failure-perhaps-not-posted = **Discord hat vielleicht eine meiner Nachrichten verloren.** Der Befehl wurde ausgeführt.
failure-internal = **Bei mir ist etwas schiefgelaufen.** Versuch es noch mal und sag dem Host des Bots Bescheid, wenn es öfter passiert.
failure-unknown = **Das kenne ich nicht.** Vielleicht stammt es aus einer anderen Version von mir. Starte Discord neu und gib den Befehl noch mal ein.
failure-rate-limited =
    { $seconds ->
        [one] **Zu viele Befehle.** Versuch es in einer Sekunde noch mal.
       *[other] **Zu viele Befehle.** Versuch es in { $seconds } Sekunden noch mal.
    }
failure-overspent =
    { $seconds ->
        [one] **Zeit für eine Pause.** Deine letzten Befehle haben viel Rechenzeit oder Platz gekostet. Versuch es in einer Sekunde noch mal.
       *[other] **Zeit für eine Pause.** Deine letzten Befehle haben viel Rechenzeit oder Platz gekostet. Versuch es in { $seconds } Sekunden noch mal.
    }
failure-not-posted = **Discord wollte meine Antwort nicht posten.** Der Befehl wurde ausgeführt. Discord meldet: { $reason }
one-moment = Einen Moment…
shortened = … aus Platzgründen gekürzt
files-left-out =
    { $count ->
        [one] Eine Datei war zu groß, um sie hier anzuhängen.
       *[other] { $count } Dateien konnte ich hier nicht anhängen: zu groß oder zu viele.
    }
files-refused = Discord hat den Anhang hier abgelehnt.
words-refused = Dieser Server sperrt ein Wort darin, deshalb fehlen Labels und Namen.
failure-file-too-large = Ich lese hier Dateien bis { $most } MiB, und diese ist größer.
failure-needs-server = Dieser Befehl funktioniert nur auf einem Server.
failure-file-unreachable = Ich konnte die Datei nicht von Discord abrufen. Häng sie noch mal an.
failure-question-gone = Diese Frage ist abgelaufen. Gib den Befehl noch mal ein.
