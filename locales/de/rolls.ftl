### Rolls, follow-ups, group rolls and hidden rolls.
### Model-translated.

roll-modifier = Modifikator { $amount }
roll-no-symbols = nichts
roll-naturals =
    { $count ->
        [1] natürliche { $face }
       *[other] { $count }× natürliche { $face }
    }
roll-needs = { $dice }, braucht { $totals }
roll-total = Ergebnis: { $total }
roll-untagged = { $amount } ohne Schlagwort
roll-passes = { $passes } von { $count } geschafft
roll-sum = Summe { $sum }

dice-against = { $dice } gegen { $target }
dice-if-no = { $test }? Nein: { $then }
dice-if-yes = { $test }? Ja: { $then }
dice-then = { $earlier }, dann { $last }
dice-values =
    { $count ->
        [one] { $count } Wert von { $from } bis { $to }
       *[other] { $count } Werte von { $from } bis { $to }
    }
dice-dropped = { $count } gestrichen
dice-rerolled = { $count } neu gewürfelt
dice-exploded = { $count } explodiert
dice-from-to = { $count } Würfel von { $from } bis { $to }

roll-top = oberste { $share }
roll-bottom = unterste { $share }
button-roll-again = Noch mal
button-odds = Chancen
roll-cannot-reach-gm = Nicht gewürfelt: Discord zeigt meine Antworten hier nur dir, also könnte die SL den Wurf nicht ansehen. Setz `visibility` auf `private` oder bitte um die Berechtigung „Externe Apps verwenden“.
roll-unreadable = Ich kann diesen Wurf nicht mehr aus dem Log lesen. Sag dem Host des Bots Bescheid.
roll-not-yours = Dieser Wurf ist für dich verdeckt, also sind es auch seine Buttons.
roll-too-long = Zu lang, um es hier zu zeigen. In der Datei steht alles.
roll-proof = Nachweis { $digits }

passing-at-least = { $number } oder mehr
passing-at-most = { $number } oder weniger
passing-exactly = genau { $number }
passing-all-but = alles außer { $number }
note-counts = Das zählt Würfel, die { $faces } zeigen.
note-counts-not-tests = Das zählt Würfel, die { $faces } zeigen. Um das Gesamtergebnis zu prüfen, setz ein Leerzeichen vor `{ $sign }`.
note-tests-not-counts = Das prüft das Gesamtergebnis. Um Würfel zu zählen, schreib `{ $other }`.
note-triggers = Würfel explodieren, wenn sie { $faces } zeigen. Um das Gesamtergebnis zu prüfen, setz ein Leerzeichen vor `{ $sign }`; um Würfel zu zählen, schreib `!cs{ $sign }`.
note-tests-not-triggers = Keine Seite zeigt { $faces }, also wird das Gesamtergebnis geprüft. Um zu wählen, was explodiert, nenne eine Augenzahl, wie in `1d6!>=5`.
note-rerolls-once = Würfel, die { $faces } zeigen, werden einmal neu gewürfelt.
note-rerolls = Würfel, die { $faces } zeigen, werden neu gewürfelt, bis sie etwas anderes zeigen.
note-adds-to-game = Das ändert das Ergebnis des Spiels, nicht seine Würfel oder seinen Zielwert, und liefert keinen Ausgang.
note-only-label = „{ $words }“ ist nur ein Label. Damit es wirkt, schreib `{ $other }`.
note-roll-and-keep = Das ist `{ $dice }`. Für Roll & Keep mit `d10` schreib `{ $other }`.
note-digit-dice = Das ist ein einzelner Würfel mit so vielen Seiten. Für einen `d6` pro Ziffer schreib `{ $other }`.
note-multiplies = `x{ $times }` multipliziert. Um { $times }-mal zu würfeln, beginne mit `{ $times }x`.
note-only-number = Hier ist kein Würfel gefallen. Für einen Würfel schreib `d{ $number }`, für eine Probe `d20+{ $number }`.
note-no-dice = Hier ist kein Würfel gefallen. Einen Würfel schreibst du so: `d20`.
note-never-counts = Keine Seite zeigt { $faces }, also ist kein Würfel ein Erfolg. Um das Gesamtergebnis zu prüfen, schreib statt der Zählung ein Leerzeichen und `{ $sign }`.
note-foregone-target =
    { $result ->
        [passes] Diese Probe kann nicht misslingen: Jedes Ergebnis ist { $faces }, und `{ $target }` ist { $value }. Für mehrere Zielwerte gib `/odds` einen Bereich wie `10..20`.
       *[fails] Diese Probe kann nicht gelingen: Jedes Ergebnis ist { $faces }, und `{ $target }` ist { $value }. Für mehrere Zielwerte gib `/odds` einen Bereich wie `10..20`.
    }
note-foregone =
    { $result ->
        [passes] Diese Probe kann nicht misslingen: Jedes Ergebnis ist { $faces }.
       *[fails] Diese Probe kann nicht gelingen: Jedes Ergebnis ist { $faces }.
    }
note-tested-alone = Jeder Wurf wird einzeln geprüft. Um ihre Summe zu prüfen, schreib `{ $other }`.
note-signed-game = Das Zeichen vor dem Spiel ist ein Rechenzeichen, kein Vorteil, und liefert keinen Ausgang.
note-strict-test = Der Zielwert selbst reicht bei dieser Probe nicht. Damit er reicht wie bei Roll20, schreib `{ $other }`.
note-precedence = `*` und `/` werden hier zuerst gerechnet. Um von links nach rechts zu rechnen, schreib `{ $other }`.
note-no-highlights = `cs` und `cf` färben bei Roll20 nur Würfel ein und entfallen deshalb. Würfel zählst du so: `6d10t8`.
note-no-botches = Patzer werden nicht gezählt. Um für jeden einen Erfolg abzuziehen, schreib `f{ $face }`.
note-pushes = Ein Misserfolg wird strapaziert, wo immer die Regel das erlaubt.
note-push-is-label = Das ist nur ein Label. Um einen Wurf zu strapazieren und Würfel liegen zu lassen, drück seinen Button.
note-has-no-push = Dieser Wurf lässt sich nicht strapazieren, also ist das nur ein Label.
note-total-shown = `nr` blendet das Ergebnis hier nicht aus.
note-unrolled-label = Alles hinter dem `#` oder `!` ist ein Label und wurde nicht gewürfelt.

button-change = Ändern
button-push = Strapazieren
follow-hidden-roll = einen verdeckten Wurf
follow-reroll = Neuwurf für { $roll }
follow-advantage = Vorteil auf { $roll }
follow-disadvantage = Nachteil auf { $roll }
follow-addition = Addiert auf { $roll }
follow-push = Strapaziert: { $roll }
follow-own-push = { $title } für { $roll }
follow-unknown = Folgt auf { $roll }
follow-held = übernommen: { $dice }

menu-rolls = Würfe { $from } bis { $to }
menu-roll = Wähle einen Wurf
change-which = Welchen Wurf willst du ändern?
change-numbered = { $roll } ändern: { $result }
change-hidden = Deinen Wurf ändern: { $result }
change-lowest = Ins Menü passen nur die { $count } niedrigsten Würfel.
button-advantage = Vorteil
button-disadvantage = Nachteil
button-add = Hinzufügen…
menu-die-faces = { $earlier }, dann { $last }
menu-reroll-die = Den Würfel neu würfeln
menu-reroll-dice = Würfel auswählen und neu würfeln
form-addition-field = Würfel oder Zahl, und wofür
hint-addition = 1d4 Segnen oder -2 Deckung
form-addition = Auf den Wurf addieren
change-done = Geändert. Der neue Wurf steht im Kanal.
change-only-the-roller = Nur wer gewürfelt hat, kann den Wurf ändern oder strapazieren. Es wurde nichts gewürfelt.
change-blind = Ein blinder Wurf lässt sich nicht ändern, weil das seine Würfel verraten würde. Es wurde nichts gewürfelt.
change-cannot-show = Nicht gewürfelt: Wer diesen Wurf gesehen hat, würde die Änderung nicht sehen. Du brauchst die Berechtigung „Externe Apps verwenden“.
change-no-last-roll = Du hast in diesem Kanal keinen Wurf, auf den `last` addieren könnte.
change-keeps-visibility = Nicht gewürfelt: Was du addierst, ist so sichtbar wie der Wurf, zu dem es gehört. Lass `visibility` weg.
change-already-pushed = Dieser Wurf wurde schon strapaziert, und das geht nur einmal. Es wurde nichts gewürfelt.
change-panel-used = Diese Änderung ist schon passiert. Für eine weitere drück „Ändern“ unter dem neuen Wurf.
change-other-log = Dieser Wurf steht in einem anderen Log, aus der Zeit, bevor dieser Kanal einer Kampagne beitrat oder sie verließ. Es wurde nichts gewürfelt.

group-left-out =
    { $count ->
        [one] und { $count } niedrigerer in `/history`
       *[other] und { $count } niedrigere in `/history`
    }
button-roll = Würfeln
button-roll-with = Würfeln mit…
button-close = Schließen
group-title = Gruppenwurf
group-is-closed = geschlossen
group-unnamed = ohne Namen
form-group-missing = Ersetze „{ $word }“ durch deine Zahl
form-group-dice = Deine Würfel
form-group-own = Mit eigenen Würfeln würfeln
form-group-named-field = Würfel und ein Name
form-group-named = Zur Liste hinzufügen
group-other-dice = Andere Würfel wählst du über „Würfeln mit…“.
group-already-rolled = Dafür hast du schon gewürfelt.
group-only-the-caller = { $caller } hat diesen Wurf angesagt. Niemand sonst kann etwas hinzufügen oder ihn schließen.
group-full = Nicht gewürfelt: Ein Gruppenwurf listet höchstens { $most } Würfe auf.
group-one-roll-each = Bei einem Gruppenwurf machen alle je einen Wurf, also lass `;` und Wiederholungen weg.
group-always-public = Nicht gewürfelt: Diese Würfel verlangen einen privaten Wurf, und die Liste ist öffentlich.
group-closed = Dieser Gruppenwurf ist geschlossen. Es wurde nichts gewürfelt.
group-gone = Dieser Gruppenwurf ist abgelaufen oder wurde gelöscht. Mit `/group` sagst du einen neuen an.
group-not-listed = Das ist gespeichert, aber ich konnte die Liste nicht aktualisieren. Der nächste Klick holt das nach.
group-cannot-post = Niemand sonst würde einen Gruppenwurf sehen, denn Discord zeigt meine Antworten hier nur dir. Du brauchst die Berechtigung „Externe Apps verwenden“.

hidden-rolled-blind = Blind gewürfelt.
hidden-made = { $roller } hat verdeckt gewürfelt.
hidden-made-blind = { $roller } hat blind gewürfelt.
button-view = Ansehen
hidden-rolled = { $roller } hat gewürfelt:
button-reveal = Aufdecken
hidden-revealed-own = { $gm } hat den eigenen verdeckten Wurf aufgedeckt:
hidden-revealed = { $gm } hat einen verdeckten Wurf von { $roller } aufgedeckt:
hidden-from-you = Dieser Wurf ist verdeckt.
hidden-not-the-gm = Nur { $gm } kann diesen Wurf aufdecken.
hidden-two-viewers = Nur { $roller } und { $gm } können den Wurf ansehen.
hidden-one-viewer = Nur { $gm } kann den Wurf ansehen.
hidden-needs-session = Nicht gewürfelt: Dieser Kanal hat keine SL, der ich den Wurf zeigen könnte. Die SL kann `/session start` ausführen, oder du setzt `visibility` auf `private`.
hidden-other-gm = Nicht gewürfelt: Ein verdeckter Wurf lässt sich nur ändern, solange seine SL hier eine Sitzung leitet.
hidden-no-gm = Dieser Wurf bleibt verdeckt: Seine SL ist nicht mehr gespeichert.
hidden-cannot-reveal = Nicht aufgedeckt: Ohne die Berechtigung „Externe Apps verwenden“ würdest nur du ihn sehen.
hidden-already-revealed = Du hast diesen Wurf schon aufgedeckt. Jetzt können ihn alle ansehen.
hidden-gone = Dieser Wurf steht nicht mehr im Log dieses Kanals.
