### /fairness and /verify.
### Model-translated.

verdict-table-odds = Mit fairen Würfeln kommt es an höchstens 1 von { $one_in } Tischen so weit, egal wie oft du nachsiehst.
verdict-die-odds = Bei höchstens 1 von { $one_in } fairen Würfeln kommt es so weit, egal wie oft du nachsiehst.
verdict-no-dice-meaning = Ich teste jeden öffentlichen Würfel mit 2 bis 100 Seiten, und hier ist noch keiner gefallen.
verdict-keep-rolling = Würfle weiter.
verdict-table-suspect = Vor allem der { $die }: { $bias }.
verdict-die-suspect = Was auffällt: { $bias }.
verdict-brief-suspect = **{ $verdict }**, vor allem der { $die }: { $bias }.
verdict-brief = **{ $verdict }**.
verdict-no-dice = Noch keine Würfel zum Testen
verdict-table-no-sign =
    { $count ->
        [one] Kein Anzeichen für Verzerrung bei { $count } Würfel
       *[other] Kein Anzeichen für Verzerrung bei { $count } Würfeln
    }
verdict-die-no-sign =
    { $count ->
        [one] Kein Anzeichen für Verzerrung bei { $count } Wurf
       *[other] Kein Anzeichen für Verzerrung bei { $count } Würfen
    }
verdict-table-unusual =
    { $count ->
        [one] Etwas Ungewöhnliches bei { $count } Würfel
       *[other] Etwas Ungewöhnliches bei { $count } Würfeln
    }
verdict-die-unusual =
    { $count ->
        [one] Etwas Ungewöhnliches bei { $count } Wurf
       *[other] Etwas Ungewöhnliches bei { $count } Würfen
    }
verdict-table-evidence =
    { $count ->
        [one] Belege für Verzerrung bei { $count } Würfel
       *[other] Belege für Verzerrung bei { $count } Würfeln
    }
verdict-die-evidence =
    { $count ->
        [one] Belege für Verzerrung bei { $count } Wurf
       *[other] Belege für Verzerrung bei { $count } Würfen
    }
verdict-too-few = Um einen { $die } zu entlarven, der die { $face } doppelt so oft zeigt, wie er sollte, brauche ich etwa { $need } { $die }-Würfe. Du hast { $have }, also noch etwa { $more } vor dir.
verdict-enough = Etwa { $need } { $die }-Würfe entlarven meist einen { $die }, der die { $face } doppelt so oft zeigt, wie er sollte, und du hast { $have }. Für eine schwächere Verzerrung braucht es mehr.
bias-face =
    { $count ->
        [one] Die { $face } fiel in { $count } Einzelwurf { $times }, zu erwarten war etwa { $expected }-mal
       *[other] Die { $face } fiel in { $count } Einzelwürfen { $times }, zu erwarten war etwa { $expected }-mal
    }
bias-lean =
    { $count ->
        [one] { $count } Einzelwurf ergibt im Schnitt { $mean }, zu erwarten war { $expected }
       *[other] { $count } Einzelwürfe ergeben im Schnitt { $mean }, zu erwarten war { $expected }
    }

fairness-player-in-session = { $player } in Sitzung { $session }
fairness-session = Sitzung { $session }
fairness-empty-part =
    { $whole ->
        [campaign] Das Urteil gilt immer für die ganze Kampagne. Unten geht es nur um { $part }: Dazu gibt es keine Würfel.
       *[channel] Das Urteil gilt immer für den ganzen Kanal. Unten geht es nur um { $part }: Dazu gibt es keine Würfel.
    }
fairness-part =
    { $whole ->
        [campaign] Das Urteil gilt immer für die ganze Kampagne. Unten geht es nur um { $part }:
       *[channel] Das Urteil gilt immer für den ganzen Kanal. Unten geht es nur um { $part }:
    }
fairness-small-print = Jeder öffentliche Würfel zählt, auch gestrichene und neu gewürfelte. Glück beweist nichts.
fairness-die = Typ
fairness-drawn = Würfe
fairness-average = Schnitt
fairness-par = Soll
fairness-to-go = Noch
fairness-more-sizes =
    { $count ->
        [one] Dazu { $count } Würfeltyp mit weniger Einzelwürfen.
       *[other] Dazu { $count } Würfeltypen mit weniger Einzelwürfen.
    }
fairness-naturals =
    { $count ->
        [one] In { $count } `d20`-Wurf fiel die 20 { $twenties } und die 1 { $ones }. Das Soll liegt bei je etwa { $expected }.
       *[other] In { $count } `d20`-Würfen fiel die 20 { $twenties } und die 1 { $ones }. Das Soll liegt bei je etwa { $expected }.
    }

luck-heading = **Glück** (wie hoch gewürfelt wurde; das Soll ist 50{"\u00A0"}%)
luck-player =
    { $count ->
        [one] { $player } { $luck } bei { $count } Wurf
       *[other] { $player } { $luck } bei { $count } Würfen
    }
luck-more-players =
    { $count ->
        [one] Dazu { $count } Person mit weniger Würfen.
       *[other] Dazu { $count } Personen mit weniger Würfen.
    }
luck-low = { $player } hat niedrig gewürfelt. Faire Würfel fallen { $often } so niedrig.
luck-high = { $player } hat hoch gewürfelt. Faire Würfel fallen { $often } so hoch.
luck-lowest = { $player } hat am niedrigsten gewürfelt. An einem fairen Tisch mit { $players } Personen würfelt { $often } jemand so niedrig.
luck-highest = { $player } hat am höchsten gewürfelt. An einem fairen Tisch mit { $players } Personen würfelt { $often } jemand so hoch.
luck-run-at-table = { $player } hat { $length }-mal in Folge eine { $face } gewürfelt. Bei { $draws } `d20`-Würfen passiert das { $often }, und irgendwem hier passiert es { $to_anyone }.
luck-run = { $player } hat { $length }-mal in Folge eine { $face } gewürfelt. Bei { $draws } `d20`-Würfen passiert das { $often }.
often-always = fast immer
often-mostly = in über der Hälfte der Fälle
often-less-than = in weniger als 1 von { $tries } Fällen
often-about = in etwa 1 von { $tries } Fällen

sheet-average = Der Schnitt ist { $mean }, das Soll ist { $par }.
sheet-read =
    { $count ->
        [one] { $count } Augenzahl gelesen.
       *[other] { $count } Augenzahlen gelesen.
    }
sheet-read-column =
    { $count ->
        [one] { $count } Augenzahl aus Spalte { $columns } gelesen.
       *[other] { $count } Augenzahlen aus Spalte { $columns } gelesen.
    }
sheet-read-columns =
    { $count ->
        [one] { $count } Augenzahl aus den Spalten { $columns } gelesen.
       *[other] { $count } Augenzahlen aus den Spalten { $columns } gelesen.
    }
sheet-skipped =
    { $count ->
        [one] Zeile { $lines } übersprungen.
       *[other] Zeilen { $lines } übersprungen.
    }
sheet-unsure = Es gibt genau eine Zahl pro Seite. Wenn sie angeben, wie oft jede Augenzahl fiel, ergänze `{ $counts }`.
sheet-tally = Die Zahlen wurden als Häufigkeiten der Augenzahlen gelesen.
sheet-tens-die = Jede Zahl ist ein Vielfaches von zehn, daher wurde das als Zehnerwürfel gelesen: ein `d10`.
sheet-one-size = Gelesen wurden nur die Zeilen, die laut Spalte { $heading } zu einem { $die } gehören.
sheet-choose = Gib mit `{ $column }` Nummern oder Überschriften an, mehrere durch Kommas getrennt.
sheet-not-text =
    { $kind ->
        [workbook] Das scheint eine Arbeitsmappe oder ein Archiv zu sein, kein reiner Text. Speichere es als CSV und versuch es noch mal.
        [pdf] Das scheint ein PDF zu sein, kein reiner Text. Speichere es als CSV und versuch es noch mal.
        [picture] Das scheint ein Bild zu sein, kein reiner Text. Speichere es als CSV und versuch es noch mal.
       *[binary] Das scheint eine Binärdatei zu sein, kein reiner Text. Speichere sie als CSV und versuch es noch mal.
    }
sheet-no-faces = Ich habe keine Augenzahlen gefunden. Schreib sie wie `17 3 20` oder eine pro Zeile.
sheet-not-a-face = In Zeile { $line } steht „{ $text }“, aber ein { $die } hat die Augenzahlen 1 bis { $sides }.
sheet-not-a-tally = Eine Auszählung für einen { $die } hat { $sides } ganze Zahlen oder Zeilen mit je einer Augenzahl und ihrer Häufigkeit. Schreib 1.200 als 1200.
sheet-unclosed-quote = Zeile { $line } öffnet ein Anführungszeichen, das nie geschlossen wird.
sheet-like-a-tally = Das sieht nach einer Auszählung aus. Wenn die Zahlen angeben, wie oft jede Augenzahl fiel, ergänze `{ $counts }`.
sheet-tally-or-faces = Das sieht nach einer Auszählung aus. Wenn die Zahlen angeben, wie oft jede Augenzahl fiel, ergänze `{ $counts }`, und wenn es die Augenzahlen selbst sind, `{ $faces }`.
sheet-doubtful-column = Nur diese Spalte kommt für die Augenzahlen infrage, und sie könnte auch etwas anderes enthalten: { $columns }.
sheet-which-column = In welcher Spalte stehen die Augenzahlen? { $columns }.
sheet-no-column = Keine Spalte enthält die Augenzahlen eines { $die }.
sheet-no-such-column = Es gibt keine solche Spalte mit Augenzahlen. Infrage kommen: { $columns }.
sheet-no-such-rows = Keine der gewünschten Zeilen enthält einen { $die }. Wähle Zeilen nach Überschrift und Zelle, wie in `{ $rows }`.
sheet-zero = Schreib seine Null als { $sides }.
sheet-from-zero = Die Zahlen beginnen anscheinend bei 0, also addiere zu jeder 1.
sheet-too-high = Die Zahlen reichen bis { $highest }. Vielleicht sind es Summen oder Häufigkeiten, oder sie stammen von einem anderen Würfel.
sheet-bad-size = `die` muss 2 bis 100 Seiten haben. Schreib es so: `d20` oder `20`.
sheet-incomplete = Um deinen eigenen Würfel zu testen, gib `die` und entweder `faces` oder `file` an, ohne `player` und `session`, wie in `/fairness die:d20 faces:17 3 20`. Für einen Würfel aus dem Log dieses Kanals nimm `/history dice:d20`.

verify-another-host = Ein Bot könnte über seine eigenen Nachweise lügen. Verlässlicher prüfst du mit dem Oddsmith eines anderen Hosts oder in der Kommandozeile auf deinem eigenen Rechner.
verify-both-agree = Er passt zum Commitment und zu den Heads, die du angegeben hast.
verify-commitment-agrees = Das Commitment ist das von dir angegebene. Vergleiche auch den Head mit dem in Discord.
verify-heads-agree = Er führt durch die Heads, die du angegeben hast. Vergleiche auch das Commitment mit dem in Discord.
verify-compare = Vergleiche Commitment und Head mit denen, die in Discord gepostet wurden.
verify-holds =
    { $count ->
        [one] Der Nachweis ist gültig: { $count } Eintrag bestätigt
       *[other] Der Nachweis ist gültig: { $count } Einträge bestätigt
    }
verify-withheld =
    { $count ->
        [one] Nach Löschung oder Ablauf zurückgehalten und nicht bestätigt: { $count } Eintrag.
       *[other] Nach Löschung oder Ablauf zurückgehalten und nicht bestätigt: { $count } Einträge.
    }
verify-record = Ein Eintrag enthält alles, was ein Befehl oder Button gewürfelt hat.
verify-channel = Kanal       { $id }
verify-commitment = Commitment  { $hash }
verify-head = Head        { $hash }
verify-fails = Der Nachweis ist ungültig
verify-unreadable = Ich kann diese Datei nicht lesen (auf Englisch: { $english }).
verify-which-file = Häng die Datei an, die `/session end` gepostet hat. Für einen Nachweis in mehreren Teilen brauchst du `oddsmith verify`.
verify-bad-hash = „{ $typed }“ ist weder ein Commitment noch ein Head. Füg 8 bis 64 seiner Hex-Ziffern ein.
fault-seed = Seed und Kanal ergeben nicht das Commitment, also ist kein Wurf bestätigt.
fault-missing-last = Wurf { $roll } fehlt am Ende.
fault-missing = Wurf { $roll } fehlt: Er stand vor dem jetzigen Wurf { $other }.
fault-head = Die Würfe führen nicht zum genannten Head: Einer wurde entfernt, hinzugefügt oder verändert, oder der Head selbst wurde verändert. Was davon zutrifft, verrät diese Datei nicht.
fault-other-commitment = Das Commitment der Datei ist nicht das von dir angegebene.
fault-other-chain = Die Kette der Datei führt nie durch den Head { $head }.
fault-draw = eine { $face } auf einem { $die }
fault-no-draw = nichts
fault-text = Wurf { $roll } lässt sich nicht nachspielen. Der Grund auf Englisch: { $english }
fault-wrong-draw = Wurf { $roll } nennt als Einzelwurf Nr. { $number } { $listed }, aber der Seed ergibt { $drawn }.
fault-total = Wurf { $roll } hat das falsche Ergebnis: Seine Würfel ergeben { $total }.
fault-held = Wurf { $roll } übernimmt Würfel, die die Person aus Wurf { $other } gar nicht hatte.
fault-repeats = Wurf { $roll } wiederholt Wurf { $other }.
fault-misplaced = Wurf { $roll } steht dort, wo Wurf { $other } hingehört.
fault-added = Wurf { $roll } steht nicht in der Kette: Er wurde hinzugefügt.
fault-changed = Wurf { $roll } ist nicht das, was die Kette festgehalten hat: Die Person oder ein anderes Detail wurde verändert.
fault-withheld-roll = { $position } (zurückgehalten)
verify-too-much = Dieser Nachweis ist mehr, als ich hier prüfen kann, also ist er bisher weder bestätigt noch widerlegt. `oddsmith verify` auf einem Rechner schafft jeden.
