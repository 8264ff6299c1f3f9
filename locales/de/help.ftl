### /help.
### Model-translated.

help-start-title = Oddsmith würfelt, was du meinst, und kennt die Chancen
help-start =
    `/roll d20+5 stealth` würfelt, mit einem Label
    `/roll adv+5 vs 15` würfelt mit Vorteil gegen 15
    `/roll d20+5 mit Vorteil gegen SG 15` tut dasselbe auf Deutsch
    `/roll attack+7 vs 15 dmg 2d6+4` ist eines von vielen Spielen in `/help systems`
    `/roll last+1d4` addiert auf deinen letzten Wurf. Neu würfeln kannst du über dessen Button „Ändern“
    `/group d20+init` listet die Würfe aller auf, den höchsten zuerst
    `/odds 2d6 >=10` nennt die exakte Chance
    `/history` zeigt die Würfe dieses Kanals
    `/fairness` prüft, ob die Würfel verzerrt wirken
    Wenn ich nicht sicher bin, was du meinst, frage ich privat nach und würfle nichts.
help-notation-title = Würfeln und Rechnen
help-notation =
    `2d6+1d4-1` addiert und subtrahiert
    `d%` ist ein `d100`
    `4dF` würfelt Fate-Würfel
    `2d{"{"}1,1,2,3{"}"}` hat selbst gewählte Augenzahlen
    `(1d4)d6` würfelt die Anzahl der Würfel aus
    `d20+5 adv` hat Vorteil; `dis` gibt Nachteil
    `8d6/2` rundet ab; `ceil(8d6/2)` rundet auf
    `max(1,1d4-2)` nimmt den größeren Wert; es gibt auch `min` und `abs`
    `if(d20+7>=15,2d6,0)` würfelt den Schaden nur bei einem Treffer
    `d20+7; 2d6+4` macht zwei Würfe
    `6x4d6dl1` macht denselben Wurf sechsmal
    `2d6[fire]+1d4[cold]` gibt für jedes Schlagwort eine Zwischensumme an
help-words-title = Labels und Regelwörter
help-words =
    `stealth d20+5` hat ein Label, das auch hinter den Würfeln stehen darf
    `d20+3 Mira, d20+1 Thorin` macht zwei Würfe
    `d20+5 # drop lowest` hat ein Label, in dem alles stehen darf
    `d20+5 mit Nachteil gegen RK 15` nutzt deutsche Regelwörter, ebenso wie `Vorteil`, `SG 15` und `sortiert`
    Manche Wörter befolge ich: { $obeyed }
    Bei anderen schlage ich die Notation vor und würfle nichts: { $suggested }
    Diese bleiben Labels, mit einem Hinweis, wie du sie anwendest: { $noted }
help-modifiers-title = Behalten, neu würfeln und explodieren
help-modifiers =
    `4d6kh3` behält die höchsten 3; `kl` die niedrigsten, `km` die mittleren
    `4d6dl1` streicht den niedrigsten Würfel; `dh` den höchsten
    `2d6ro<=2` würfelt Einsen und Zweien einmal neu
    `4d6rr1` würfelt Einsen neu, bis keine mehr übrig ist
    `3d6!` gibt für jede 6 einen Zusatzwürfel; `!>=5` für jede 5 oder 6
    `2d6!!kh1` rechnet die Zusatzwürfe zum selben Würfel dazu
    `3d6!p` zieht von jedem Zusatzwürfel 1 ab
    `3d6!o` explodiert nur einmal
    `8d6min2` zählt jeden Würfel als mindestens 2; es gibt auch `max`
    `{"{"}d8!!,d6!!{"}"}kh1` behält den besten von verschiedenen Würfeln
    In der Antwort sind gestrichene und neu gewürfelte Würfel durchgestrichen, 6! ist explodiert und ↳3 ist ein Zusatzwürfel.
help-tests-title = Proben und Zählen
help-tests =
    `2d6 >=10` prüft das Gesamtergebnis
    `d20+5 vs 15` tut das auch, genau wie `dc 15`
    `d20+5 > d20+3` ist eine vergleichende Probe
    `6d10t8` zählt Würfel, die 8 oder mehr zeigen; `tl4` die mit 4 oder weniger
    `6d10t8f1` zieht außerdem für jede 1 einen ab
    `6d10t7ds10` zählt jede 10 doppelt
    `6d10t8 >=3` prüft die Anzahl
    `6d10>=8` ohne Leerzeichen zählt ebenfalls Würfel. In der Antwort steht immer, was ich gemacht habe.
help-rules-title = Regeln: einen Wurf benennen und zweimal nutzen
help-rules =
    `let a = d20, if(a = 20, crit(2d6+4), if(a+7 >= 15, 2d6+4, 0))` ist ein Angriff mit kritischem Treffer
    `attack+7 vs 15 dmg 2d6+4` ist dasselbe, fix und fertig
    `let r = 2d6+1, when r >= 10: strong hit, when r >= 7: weak hit, else: miss` hat mehrere Ausgänge
    `let p = 5d6, show ones = count(p, 1), count(p, >=5)` gibt eine zweite Zahl aus
    `let a = d20, remark a = 1: fumble, a+5 >= 15` ergänzt eine Anmerkung
    `d20 >= 15 and d6 = 6` verknüpft Proben; es gibt auch `or` und `not`
    `d{"{"}goblins, a cave troll, nothing{"}"}` ist eine Zufallstabelle
    `sr5 > sr4` vergleicht die Ergebnisse von Spielen
    `/odds` kennt jede Regel, und `/macro save` speichert sie. Die Funktionen stehen in `/help pools`.
help-pools-title = Funktionen für Pools
help-pools =
    `count(6d6, >=5)` zählt die passenden Würfel
    `highest(2d6+d8, 2)` behält die besten zwei; es gibt auch `lowest`
    `only(4d6, >1)` behält die passenden
    `highest(sets(5d6)) >= 3` verlangt einen Dreierpasch
    `matched(5d6)` behält jede Augenzahl, die zweimal gefallen ist
    `run(5d6)` ist die längste Straße
    `each(3d6, x: x/2)` ändert jeden Würfel
    `cancel(4d6, 2d6)` entfernt gleiche Würfel
    `versus(3d6, 2d6)` zieht den höchsten vom höchsten ab, und so weiter
    `repeat(6, 4d6dl1)` ist ein Pool aus sechs Würfen
    `(2d6)!>=10` würfelt weiter, solange das Ergebnis passt
    `pick(d3, d4, d6, 2d6)` würfelt einen Eintrag aus einer Liste
    `count(3d{"{"}-, hit, hit+boon{"}"}, hit)` zählt ein Symbol auf Wortwürfeln
    Als Zahl verwendet, zählt ein Pool so viel wie seine Summe.
help-commands-title = Befehle
help-commands =
    `/roll 2d20kh1+5` oder `/r`. Mit `visibility` würfelst du verdeckt
    `/group d20+init` eine Liste, für die alle würfeln können
    `/odds 4d6dl1; 3d6` exakte Chancen, Diagramme und Vergleiche
    `/odds d20+7 vs 10..20` probiert jede Zahl eines Bereichs. Verbinde solche Würfe mit `;`, um zu sehen, welcher wo vorn liegt.
    `/stats 2d6` Mittelwert und Varianz als Brüche
    `/simulate 3d6` viele Übungswürfe, die nie ins Log kommen
    `/history` das Log dieses Kanals, mit Diagramm
    `/fairness` Belege für Verzerrung, dazu Glück und Serien
    `/session` eine Sitzung mit nachprüfbaren Würfen
    `/verify` prüft die Nachweisdatei einer Sitzung
    `/campaign` ein Log für mehrere Kanäle und Threads
    `/macro` speichert Würfe unter einem Namen
    `/character` ein Name, unter dem du würfelst, mit eigenen Makros
    `/export` das Log als CSV, JSON oder Webseite
    `/settings` SL-Rolle, Dialekt, Sprache, Speicherdauer der Logs
    `/forget` löscht deine Daten
help-change-title = Wenn die Würfel gefallen sind
help-change =
    Mit „Ändern“ unter deinem Wurf würfelst du ausgewählte Würfel neu, gibst einem `d20` Vorteil oder Nachteil oder addierst etwas.
    `/roll last+1d8 inspiration` addiert auf deinen letzten Wurf und wertet ihn neu aus
    `5yz` hat den Button „Strapazieren“, auf dem die Erfolgschance steht
    `/odds 5yz push` ist die Chance, wenn du jeden Misserfolg strapazierst
    `let p = 4d6, count(p, 6), push for count(p, 6) >= 1: only(p, <6)` ist eine eigene Regel fürs Strapazieren
    Jede Änderung ist ein neuer Wurf im Log. Der erste bleibt, wie er war.
help-group-title = Gruppen und Charaktere
help-group =
    `/group dice:d20+init label:Initiative` lässt alle je einmal würfeln
    `init` ist das jeweils eigene Makro. Wer keins hat, wird nach einer Zahl gefragt, und andere Würfel wählst du über „Würfeln mit…“.
    `/group dice:d20+dex vs 14` sagt auch, wer es geschafft hat
    Wer den Gruppenwurf angesagt hat, kann `3x d20+2 goblin` hinzufügen und ihn schließen.
    `/character use name:Mira` würfelt hier unter diesem Namen, mit Miras Makros
help-campaign-title = Ein Log für mehrere Threads
help-campaign =
    `/campaign start name:The Mines` teilt das Log dieses Kanals mit seinen öffentlichen Threads
    `/campaign join` nimmt ab dann einen weiteren Kanal oder privaten Thread auf
    Nummerierung, SL, Sitzung, Nachweis und Fairness-Urteil gelten für die ganze Kampagne.
    `/history text:stealth since:tuesday` durchsucht Labels, Makros und Charaktere
    `/export format:html` liefert eine Seite zum Veröffentlichen
help-macros-title = Gespeicherte Würfe
help-macros =
    `/macro save name:sword dice:1d8+3` speichert einen Wurf
    Danach geht `sword` überall, wo Würfel gehen, als stünde es in Klammern: `sword*2`, `sword >=7`.
    `/macro save name:move(m=0) dice:2d6+m` lässt dich einen Wert übergeben: `/roll move(2)`
    `/macro save name:loot` öffnet ein Formular für eine mehrzeilige Regel oder eine kopierte Zufallstabelle
    `/macro export` liefert eine Datei zum Bearbeiten oder Teilen, und `/macro import` lädt sie
    Ein Makro kann mehrere Würfe, ein Label und andere Makros enthalten.
    Mit `scope:server` speichern die Serververwaltung und die SL-Rolle eins für alle. Dein eigenes Makro hat Vorrang vor dem des Servers.
help-hidden-title = Verdeckte Würfe
help-hidden =
    Wähle bei `/roll` die `visibility`:
    `private` ist nur für dich und hinterlässt im Kanal keine Spur.
    `gm` ist für dich und die Spielleitung (SL).
    `blind` ist nur für die SL.
    SL ist, wer `/session start` ausgeführt hat. Die SL kann Würfe mit `gm` oder `blind` aufdecken. Verdeckte Würfe erscheinen nicht im Log.
help-fairness-title = Hasst mich der Bot?
help-fairness =
    `/fairness` wertet jeden Würfel aus, der hier gefallen ist, und bleibt gültig, egal wie oft du nachsiehst
    `/fairness die:20 faces:3 17 20 8` testet einen echten Würfel
    `/session start` legt mich auf einen geheimen Seed fest. `/session end` postet ihn mit einer Datei, mit der alle jeden öffentlichen Wurf nachprüfen können
help-dialects-title = Umstieg von einem anderen Würfeltool
help-dialects =
    Schreibweisen wie `4d6r1`, `3d6e6` und `2d10>=8` bedeuten je nach Tool etwas anderes, also frage ich, was du meinst.
    `/settings dialect:` sorgt dafür, dass ich sie auf einem Server ohne Nachfrage so lese wie Roll20, Foundry, Avrae oder Dice Maiden.
help-privacy-title = Was ich speichere
help-privacy =
    Ich speichere jeden Wurf mit Würfeln, Label, Zeitpunkt und den IDs von Person, Kanal und Server, außerdem Anzeigenamen, Makros, Charaktere, Kampagnen, Einstellungen und Sitzungen. Nachrichten kann ich nicht lesen.
    `/forget` löscht überall deine Würfe, Namen, Charaktere und Makros

help-games-title = Spielsysteme
help-unknown = Dazu habe ich keine Seite.
help-topics = Themen von `/help`: { $topics }
help-games-tip = Gib bei `/help` den Namen eines Spiels an, um Schreibweise und Regel zu sehen.
help-games-others = Außerdem: { $games }.
help-which-game = Welches Spiel?
help-which-game-tip = Schreibweise und Regel zeigt dir zum Beispiel `/help { $name }`.
help-see-also = Siehe auch { $examples }
help-spelling = Schreib `{ $spelling }`, zum Beispiel `{ $example }`.
help-optional = `+M` und Teile in eckigen Klammern kannst du weglassen.
help-house-rule = Für eine Hausregel änderst du das hier und speicherst es mit `/macro save`:
