### The log: history, game sessions, campaigns, exports and erasing.
### Model-translated.

button-newer = Neuere
button-older = Ältere
history-none-so-far = Bisher keine Würfe { $filters } gefunden.
history-goes-on = Die Suche geht auf der nächsten Seite weiter.
history-erased = So weit zurück stehen keine Würfe mehr im Log.
history-none = Keine öffentlichen Würfe { $filters }.
history-none-yet = Noch keine öffentlichen Würfe { $filters }.
history-heading = **Würfe** { $filters }
history-verdict =
    { $whole ->
        [campaign] Ganze Kampagne: { $verdict }
       *[channel] Ganzer Kanal: { $verdict }
    }
filter-die = mit einem `d{ $sides }`
filter-roll = mit `{ $dice }`
filter-label = mit dem Label „{ $label }“
filter-text = zur Suche „{ $text }“
filter-player = von { $player }
filter-session = in Sitzung { $session }
filter-campaign = in der Kampagne „{ $name }“
filter-channel = in diesem Kanal
filter-since = seit { $time }
filter-until = bis { $time }
history-follow-up = { $number } aus { $parent }
history-faces-chart = { $die }: { $count }-mal gewürfelt
history-simulated = Die erwarteten Häufigkeiten sind simuliert.
history-latest = Höchstens die letzten { $count } Würfe.
history-bad-date = Ich kann „{ $typed }“ nicht als Zeitangabe für `{ $option }` lesen. Schreib einen Tag als `2026-12-22`, `gestern` oder `Dienstag` (auch `yesterday`, `tuesday`), eine Uhrzeit als `2026-12-22 18:30` oder wie lange es her ist als `90min`, `12h`, `7d` oder `2w`. Tage und Zeiten gelten in UTC.
history-needs-permission = Um das Log dieses Kanals zu lesen, brauchst du die Berechtigung „Nachrichtenverlauf anzeigen“.
history-one-at-a-time = Das Log zeigt immer nur eine Art von Wurf. Nenne einen Würfel wie `d20` oder einen Wurf wie `2d6`.
history-backwards = `since` liegt nach `until`, also kann kein Wurf passen. Vertausche sie.
history-expired = Diese Seiten sind zu alt zum Blättern. Führe `/history` noch mal aus.
history-days = heute, gestern, montag/mo, dienstag/di, mittwoch/mi, donnerstag/do, freitag/fr, samstag/sonnabend/sa, sonntag/so

session-rare-high = Seltenes Hoch
session-rare-low = Seltenes Tief
session-rare-roll = **{ $title }** { $number } { $player }: { $total } mit `{ $dice }`
session-choice =
    { $count ->
        [one] ({ $count } Wurf)
       *[other] ({ $count } Würfe)
    }
session-open-choice =
    { $count ->
        [one] ({ $count } Wurf, läuft)
       *[other] ({ $count } Würfe, läuft)
    }
session-not-covered = Nicht im Nachweis: Ich wurde aus einem Backup wiederhergestellt, daher könnte der Seed dieser Sitzung bekannt sein. Nutze `/session end` und starte dann eine neue.
session-started = Sitzung { $session } hat begonnen
session-gm-is = { $gm } ist die SL und kann Würfe mit `gm` und `blind` ansehen.
session-commitment-follows = Öffentliche Würfe stammen jetzt aus einem geheimen Seed. Mit diesem Commitment lege ich mich auf ihn fest:
session-seed-later = `/session end` zeigt den Seed, damit alle die Würfe nachprüfen können.
session-proof-too-large = Der Nachweis ist zu groß für Discord. Mein Host kann ihn mit `{ $command }` ausgeben.
session-how-to-check = Um jeden Wurf nachzuprüfen, speichere die Datei und gib sie an `/verify`, oder führe `{ $command }` aus.
session-how-to-check-pieces = Um jeden Wurf nachzuprüfen, speichere alle { $total } Teile des Nachweises und führe `{ $command }` aus.
session-proof-piece = Nachweis, Teil { $number } von { $total }
session-recap-later = Rückblick und Nachweisdatei bekommst du mit `{ $command }`.
session-commitment = Commitment: `{ $hash }`
session-latest-head = Neuester Head: `{ $hash }`
session-none-yet = In diesem Kanal gab es noch keine Sitzung. Starte eine mit `/session start`.
session-listed-gm = SL { $gm }
session-listed-open = läuft
session-older = Ältere sind nicht aufgeführt.
session-list-tip = `/session list name:` zeigt Rückblick und Nachweis einer beliebigen Sitzung.
session-rolls =
    { $count ->
        [one] { $count } öffentlicher Wurf
       *[other] { $count } öffentliche Würfe
    }
session-rolls-and-hidden =
    { $count ->
        [one] { $count } öffentlicher Wurf
       *[other] { $count } öffentliche Würfe
    } und { $hidden ->
        [one] { $hidden } verdeckter
       *[other] { $hidden } verdeckte
    }
session-ended = Sitzung { $session } ist beendet
session-is-open = Sitzung { $session } läuft
session-ended-summary = { $rolls } in { $duration }.
session-ended-summary-with-gm = { $rolls } in { $duration }, mit { $gm } als SL.
session-open-summary = { $rolls } seit { $time }.
session-open-summary-with-gm = { $rolls } seit { $time }, mit { $gm } als SL.
session-seed = Seed: `{ $hash }`
session-last-head =
    { $count ->
        [one] Head nach { $count } Eintrag: `{ $hash }`
       *[other] Head nach { $count } Einträgen: `{ $hash }`
    }
duration-moment = weniger als einer Minute
duration-minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
duration-hours = { $hours } h { $minutes } min
duration-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tagen
    }
session-erased-gm = die SL
session-already-open = Sitzung { $session } läuft noch. Sie endet, wenn { $gm } oder die Serververwaltung `/session end` ausführt.
session-needs-role = Auf diesem Server können nur { $role } und die Serververwaltung Sitzungen leiten.
session-not-theirs = Nur { $gm } oder die Serververwaltung kann Sitzung { $session } beenden.
session-unknown = In diesem Kanal gibt es keine Sitzung namens „{ $name }“. Siehe `/session list`.
session-no-proof-yet = Sitzung { $session } läuft noch, ihr Seed ist also noch geheim.
session-cannot-announce = Niemand sonst würde den Start der Sitzung sehen, weil dir hier die Berechtigung „Externe Apps verwenden“ fehlt. Frag jemanden, der sie hat, oder füg mich dem Server hinzu.
session-none-open = In diesem Kanal läuft keine Sitzung.

campaign-earlier = Frühere Würfe von hier bleiben in ihrem eigenen Log: `/history earlier:True`.
campaign-started = Die Kampagne „{ $name }“ hat begonnen
campaign-started-effect = Öffentliche Würfe in { $channel } und den öffentlichen Threads dort teilen sich jetzt ein Log. Sie sind in der ganzen Kampagne sichtbar, in jedem Kanal, der ihr beitritt.
campaign-started-tip = `/campaign join` nimmt einen weiteren Kanal oder privaten Thread auf.
campaign-joined = Der Kampagne „{ $name }“ beigetreten
campaign-joined-effect = Ab jetzt sind öffentliche Würfe von hier und aus allen öffentlichen Threads hier in der ganzen Kampagne sichtbar, in jedem Kanal, der ihr beitritt.
campaign-joined-reading = Das ganze Log der Kampagne ist hier lesbar.
campaign-left = Kampagne „{ $name }“ verlassen
campaign-left-effect = Dieser Kanal hat wieder sein eigenes Log. Was für die Kampagne gewürfelt wurde, bleibt dort.
campaign-ended = Die Kampagne „{ $name }“ ist beendet
campaign-ended-effect = Ihr Log bleibt bei { $channel }. Alle anderen Kanäle und Threads haben wieder ihr eigenes.
campaign-start-effect = { $channel } hat schon ein Log. Es wird zum Log der Kampagne: Seine Würfe und Sitzungen sind dann in der ganzen Kampagne sichtbar, in jedem Kanal, der ihr beitritt.
campaign-start-question = Kampagne „{ $name }“ starten?
campaign-end-effect = Nichts wird gelöscht, aber das ganze Log ist dann nur noch in { $channel } lesbar. Ist das ein Forum, nutze vorher `/export`.
campaign-end-question = Kampagne „{ $name }“ für alle ihre Kanäle beenden?
campaign-starter = gestartet von { $user }
campaign-here = **Hier: **{ $campaign }
campaign-channels = { $channels }, samt öffentlichen Threads
campaign-elsewhere = Anderswo auf diesem Server
campaign-older = `/campaign join` schlägt die älteren beim Tippen vor.
campaign-who-sees = Eine Kampagne anderer Kanäle sehen hier die Serververwaltung und die Person, die sie gestartet hat.
campaign-bad-name = Der Name einer Kampagne hat 1 bis { $most } Zeichen.
campaign-name-taken = Auf diesem Server gibt es schon eine Kampagne namens „{ $name }“. Wähle einen anderen Namen oder nutze `/campaign join`.
campaign-unknown = Auf diesem Server gibt es keine Kampagne namens „{ $name }“. Siehe `/campaign list`.
campaign-in-this-one = Dieser Kanal gehört schon zur Kampagne „{ $name }“. Nutze zuerst `/campaign leave`.
campaign-in-one = Dieser Kanal gehört schon zu einer Kampagne. Nutze zuerst `/campaign leave`.
campaign-needs-role = Um eine Kampagne zu starten, brauchst du die Berechtigung „Server verwalten“ oder die Rolle { $role }.
campaign-needs-permission = Um eine Kampagne zu starten, brauchst du die Berechtigung „Server verwalten“ oder die Rolle aus `/settings gm_role`.
campaign-not-theirs = Nur { $starter } oder die Serververwaltung kann ändern, welche Kanäle zu dieser Kampagne gehören.
campaign-managers-only = Nur die Serververwaltung kann ändern, welche Kanäle zu dieser Kampagne gehören.
campaign-confirmed = Bestätigt.
campaign-cancelled = Nichts wurde geändert.
campaign-question-gone = Diese Frage ist nicht mehr aktuell. Führe `/campaign` noch mal aus.
campaign-in-none = Dieser Kanal gehört zu keiner Kampagne. Mit `/campaign start` startest du eine.
campaign-parent-in-one = Der Kanal dieses Threads gehört schon zu einer Kampagne. `/campaign join` nimmt den Thread in eine auf.
campaign-session-open = Hier läuft eine Sitzung. Nutze zuerst `/session end`.
campaign-cannot-announce = Änderungen an einer Kampagne werden im Kanal bekannt gegeben, und ich kann dir hier nur privat antworten. Du brauchst die Berechtigung „Externe Apps verwenden“.

export-one = **1 Wurf**, Nummer { $first }
export-several =
    { $count ->
        [one] **{ $count } Wurf**, Nummern { $first } bis { $last }
       *[other] **{ $count } Würfe**, Nummern { $first } bis { $last }
    }
export-part = { $rolls } (Datei { $number } von { $total })
export-plain = Nur öffentliche Würfe. Zeiten in UTC.
export-compressed = Komprimiert, damit es passt: Entpacke es zuerst. Zeiten in UTC.
export-goes-on = Das Log geht noch weiter, aber mehr passt nicht in eine Antwort.
button-rest = Rest abrufen
export-page = Hier ist das Log als eine Seite. Öffne sie im Browser oder stell sie auf eine beliebige Website.
export-page-names = Sie zeigt Namen und Labels der Mitspielenden, also frag sie vor dem Veröffentlichen.
export-empty-session = Diese Sitzung hat keine öffentlichen Würfe zum Exportieren.
export-empty = Dieser Kanal hat keine öffentlichen Würfe zum Exportieren.

forget-final = Das lässt sich nicht rückgängig machen.
forget-me = Deine Daten überall löschen?
forget-me-effect = Das löscht deine Würfe, Glückswerte, Serien, Anzeigenamen, Charaktere und persönlichen Makros auf allen Servern und in allen Chats.
forget-me-note = Die Häufigkeiten der Augenzahlen bleiben ohne deinen Namen erhalten, damit sich kein Fairness-Urteil ändert. Auch schon gepostete Nachrichten in Discord bleiben.
forget-channel = Das Log dieses Kanals löschen?
forget-channel-effect = Das löscht hier die Würfe, Sitzungen und Fairness-Zählungen von allen, und der Kanal erfährt, dass du es warst.
forget-keep-a-copy = Wenn du eine Kopie behalten willst, nutze vorher `/export`. Schon gepostete Nachrichten in Discord bleiben.
forget-part = Löschen, was in diesem Kanal gewürfelt wurde?
forget-part-effect = Das löscht die hier gemachten Würfe von allen, auch im Log der Kampagne, und der Kanal erfährt, dass du es warst.
forget-part-note = Die Kampagne behält die Würfe ihrer anderen Kanäle und Threads, ihre Sitzungen und ihre Fairness-Zählungen.
forget-campaign = Diese Kampagne löschen?
forget-campaign-effect = Das löscht die Würfe, Sitzungen und Fairness-Zählungen aller ihrer Kanäle und beendet sie. Dieser Kanal erfährt, dass du es warst.
erased-me =
    Deine Daten sind gelöscht: { $rolls ->
        [one] { $rolls } Wurf
       *[other] { $rolls } Würfe
    } und { $macros ->
        [one] { $macros } Makro
       *[other] { $macros } Makros
    }.
erased-channel = Das Log dieses Kanals ist gelöscht.
erased-channel-by =
    { $count ->
        [one] { $manager } hat das Log dieses Kanals mit { $count } Wurf gelöscht.
       *[other] { $manager } hat das Log dieses Kanals mit { $count } Würfen gelöscht.
    }
erased-channel-note = Wurfnummern und Fairness-Zählungen beginnen von vorn.
erased-part = Die Würfe dieses Kanals sind gelöscht.
erased-part-by =
    { $count ->
        [one] { $manager } hat den einzigen Wurf dieses Kanals gelöscht.
       *[other] { $manager } hat die { $count } Würfe dieses Kanals gelöscht.
    }
erased-part-note = Die Kampagne geht weiter, ihre Nummern und Fairness-Zählungen bleiben.
erased-campaign = Die Kampagne ist gelöscht.
erased-campaign-by =
    { $count ->
        [one] { $manager } hat diese Kampagne und ihr Log mit { $count } Wurf gelöscht.
       *[other] { $manager } hat diese Kampagne und ihr Log mit { $count } Würfen gelöscht.
    }
erased-campaign-note = Jeder ihrer Kanäle und Threads hat wieder sein eigenes Log.
forget-interrupted = Die Datenbank hat nicht mehr geantwortet, daher sind vielleicht noch Daten übrig. Führe `/forget` gleich noch mal aus, um den Rest zu löschen.
forget-managers-only = Um das Log eines Kanals zu löschen, brauchst du die Berechtigung „Server verwalten“. `/forget scope:me` löscht deine eigenen Daten.
forget-session-open = Während einer Sitzung lässt sich das Log dieses Kanals nicht löschen. Nutze zuerst `/session end`.
forget-not-yours = Dieser Button ist hier nicht für dich. Führe `/forget` selbst aus.
forget-cancelled = Nichts wurde gelöscht.
forget-cannot-announce = Das Löschen eines Logs wird im Kanal bekannt gegeben, und ich kann dir hier nur privat antworten. Du brauchst die Berechtigung „Externe Apps verwenden“.
