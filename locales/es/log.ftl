### The log: history, game sessions, campaigns, exports and erasing.
### Model-translated.

button-newer = Más recientes
button-older = Más antiguas
history-none-so-far = Por ahora no encontré tiradas { $filters }.
history-goes-on = La búsqueda sigue en la próxima página.
history-erased = El historial ya no tiene tiradas tan antiguas.
history-none = No hay tiradas públicas { $filters }.
history-none-yet = Aún no hay tiradas públicas { $filters }.
history-heading = **Tiradas** { $filters }
history-verdict =
    { $whole ->
        [campaign] Toda la campaña: { $verdict }
       *[channel] Todo el canal: { $verdict }
    }
filter-die = con un `d{ $sides }`
filter-roll = de `{ $dice }`
filter-label = con la etiqueta «{ $label }»
filter-text = con el texto «{ $text }»
filter-player = hechas por { $player }
filter-session = en la sesión { $session }
filter-campaign = en la campaña «{ $name }»
filter-channel = en este canal
filter-since = desde el { $time }
filter-until = hasta el { $time }
history-follow-up = { $number } (viene de { $parent })
history-faces-chart =
    { $count ->
        [one] { $die }: { $count } lanzamiento
       *[other] { $die }: { $count } lanzamientos
    }
history-simulated = Los recuentos esperados son simulados.
history-latest = Como máximo, las últimas { $count } tiradas.
history-bad-date = No entiendo «{ $typed }» como fecha para `{ $option }`. Escribe un día como `2026-12-22`, `ayer` o `martes` (también `yesterday` o `tuesday`), una hora como `2026-12-22 18:30`, o hace cuánto como `90min`, `12h`, `7d` o `2w`. Los días y las horas van en UTC.
history-needs-permission = Para leer el historial de este canal hace falta el permiso «Leer el historial de mensajes».
history-one-at-a-time = El historial muestra un solo tipo de tirada a la vez. Indica un dado como `d20` o una tirada como `2d6`.
history-backwards = `since` es posterior a `until`, así que ninguna tirada puede coincidir. Intercámbialos.
history-expired = Estas páginas ya caducaron. Usa `/history` de nuevo.
history-days = hoy, ayer, lunes/lun, martes/mar, miércoles/miercoles/mié/mie, jueves/jue, viernes/vie, sábado/sabado/sáb/sab, domingo/dom

session-rare-high = Alta como pocas
session-rare-low = Baja como pocas
session-rare-roll = **{ $title }** { $number } { $player }: { $total } en `{ $dice }`
session-choice =
    { $count ->
        [one] ({ $count } tirada)
       *[other] ({ $count } tiradas)
    }
session-open-choice =
    { $count ->
        [one] ({ $count } tirada, en curso)
       *[other] ({ $count } tiradas, en curso)
    }
session-not-covered = Fuera del comprobante: me restauraron desde una copia de seguridad, así que puede que alguien conozca la semilla de esta sesión. Usa `/session end` y luego inicia otra.
session-started = Empieza la sesión { $session }
session-gm-is = { $gm } es máster y puede ver las tiradas `gm` y `blind`.
session-commitment-follows = Desde ahora, las tiradas públicas salen de una semilla secreta. Este es mi compromiso con ella:
session-seed-later = `/session end` muestra la semilla, para que cualquiera pueda verificar las tiradas.
session-proof-too-large = El comprobante es demasiado grande para Discord. Quien aloja el bot puede generarlo con `{ $command }`.
session-how-to-check = Para verificar todas las tiradas, guarda el archivo y pásaselo a `/verify`, o ejecuta `{ $command }`.
session-how-to-check-pieces = Para verificar todas las tiradas, guarda las { $total } partes del comprobante y ejecuta `{ $command }`.
session-proof-piece = Comprobante, parte { $number } de { $total }
session-recap-later = Para obtener el resumen y el comprobante, usa `{ $command }`.
session-commitment = Compromiso: `{ $hash }`
session-latest-head = Última huella: `{ $hash }`
session-none-yet = En este canal no ha habido sesiones de juego. Inicia una con `/session start`.
session-listed-gm = máster: { $gm }
session-listed-open = en curso
session-older = Las más antiguas no aparecen.
session-list-tip = `/session list name:` muestra el resumen y el comprobante de cualquiera de ellas.
session-rolls =
    { $count ->
        [one] { $count } tirada pública
       *[other] { $count } tiradas públicas
    }
session-rolls-and-hidden =
    { $count ->
        [one] { $count } tirada pública
       *[other] { $count } tiradas públicas
    } y { $hidden ->
        [one] { $hidden } oculta
       *[other] { $hidden } ocultas
    }
session-ended = Fin de la sesión { $session }
session-is-open = La sesión { $session } está en curso
session-ended-summary = { $rolls } en { $duration }.
session-ended-summary-with-gm = { $rolls } en { $duration }, con { $gm } como máster.
session-open-summary = { $rolls } desde el { $time }.
session-open-summary-with-gm = { $rolls } desde el { $time }, con { $gm } como máster.
session-seed = Semilla: `{ $hash }`
session-last-head =
    { $count ->
        [one] Huella tras { $count } registro: `{ $hash }`
       *[other] Huella tras { $count } registros: `{ $hash }`
    }
duration-moment = menos de un minuto
duration-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
duration-hours = { $hours } h { $minutes } min
duration-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
session-erased-gm = su máster
session-already-open = La sesión { $session } sigue en curso. Terminará cuando { $gm } o alguien que gestione el servidor use `/session end`.
session-needs-role = Aquí solo pueden dirigir sesiones { $role } y quienes gestionan el servidor.
session-not-theirs = Solo { $gm } o alguien que gestione el servidor puede terminar la sesión { $session }.
session-unknown = Este canal no tiene ninguna sesión llamada «{ $name }». Mira `/session list`.
session-no-proof-yet = La sesión { $session } sigue en curso, así que su semilla aún es secreta.
session-cannot-announce = Nadie más vería el inicio de la sesión, porque aquí no tienes el permiso «Usar aplicaciones externas». Pide que la inicie alguien que lo tenga, o añádeme al servidor.
session-none-open = No hay ninguna sesión en curso en este canal.

campaign-earlier = Las tiradas anteriores de aquí se quedan en su propio historial: `/history earlier:True`.
campaign-started = Empieza la campaña «{ $name }»
campaign-started-effect = Las tiradas públicas de { $channel } y de sus hilos públicos ahora comparten historial, y se verán en toda la campaña, en cada canal que se una a ella.
campaign-started-tip = `/campaign join` añade otro canal o un hilo privado.
campaign-joined = Este canal se unió a la campaña «{ $name }»
campaign-joined-effect = Desde ahora, las tiradas públicas de aquí y de sus hilos públicos se verán en toda la campaña, en cada canal que se una a ella.
campaign-joined-reading = Aquí se puede leer todo el historial de la campaña.
campaign-left = Este canal salió de la campaña «{ $name }»
campaign-left-effect = Este canal vuelve a tener su propio historial. Lo que se tiró para la campaña se queda en ella.
campaign-ended = Fin de la campaña «{ $name }»
campaign-ended-effect = Su historial se queda en { $channel }. Los demás canales e hilos vuelven a tener cada uno el suyo.
campaign-start-effect = { $channel } ya tiene un historial. Pasará a ser el de la campaña, así que sus tiradas y sesiones se verán en toda la campaña, en cada canal que se una a ella.
campaign-start-question = ¿Iniciar la campaña «{ $name }»?
campaign-end-effect = No se borra nada, pero después el historial completo solo se podrá leer en { $channel }. Si es un foro, usa antes `/export`.
campaign-end-question = ¿Terminar la campaña «{ $name }» en todos sus canales?
campaign-starter = iniciada por { $user }
campaign-here = **Aquí: **{ $campaign }
campaign-channels = { $channels }, con sus hilos públicos
campaign-elsewhere = En el resto del servidor
campaign-older = `/campaign join` sugiere las más antiguas mientras escribes.
campaign-who-sees = Una campaña de otros canales solo les aparece a quienes gestionan el servidor y a quien la inició.
campaign-bad-name = El nombre de una campaña debe tener de 1 a { $most } caracteres.
campaign-name-taken = Este servidor ya tiene una campaña llamada «{ $name }». Elige otro nombre, o usa `/campaign join`.
campaign-unknown = Este servidor no tiene ninguna campaña llamada «{ $name }». Mira `/campaign list`.
campaign-in-this-one = Este canal ya está en la campaña «{ $name }». Usa antes `/campaign leave`.
campaign-in-one = Este canal ya está en una campaña. Usa antes `/campaign leave`.
campaign-needs-role = Para iniciar una campaña hace falta el permiso «Gestionar servidor» o el rol { $role }.
campaign-needs-permission = Para iniciar una campaña hace falta el permiso «Gestionar servidor» o el rol indicado en `/settings gm_role`.
campaign-not-theirs = Solo { $starter } o alguien que gestione el servidor puede cambiar qué canales están en esa campaña.
campaign-managers-only = Solo alguien que gestione el servidor puede cambiar qué canales están en esa campaña.
campaign-confirmed = Confirmado.
campaign-cancelled = No se cambió nada.
campaign-question-gone = Esa pregunta ya no está vigente. Usa `/campaign` de nuevo.
campaign-in-none = Este canal no está en ninguna campaña. Inicia una con `/campaign start`.
campaign-parent-in-one = El canal de este hilo ya está en una campaña. Con `/campaign join` puedes unir el hilo a una.
campaign-session-open = Aquí hay una sesión en curso. Usa antes `/session end`.
campaign-cannot-announce = Los cambios en una campaña se anuncian en el canal, y aquí solo puedo responderte en privado. Necesitas el permiso «Usar aplicaciones externas».

export-one = **1 tirada**, la número { $first }
export-several =
    { $count ->
        [one] **{ $count } tirada**, de la { $first } a la { $last }
       *[other] **{ $count } tiradas**, de la { $first } a la { $last }
    }
export-part = { $rolls } (archivo { $number } de { $total })
export-plain = Solo tiradas públicas. Las horas van en UTC.
export-compressed = Va comprimido para que quepa: descomprímelo primero. Las horas van en UTC.
export-goes-on = El historial continúa, pero no cabe más en una sola respuesta.
button-rest = Obtener el resto
export-page = Aquí tienes el historial en una sola página. Ábrela en un navegador o súbela a cualquier sitio web.
export-page-names = Muestra los nombres y las etiquetas de quienes juegan, así que pregúntales antes de publicarla.
export-empty-session = Esa sesión no tiene tiradas públicas que exportar.
export-empty = Este canal no tiene tiradas públicas que exportar.

forget-final = No se puede deshacer.
forget-me = ¿Borrar tus datos en todas partes?
forget-me-effect = Esto borra tus tiradas, suerte, rachas, nombres visibles, personajes y macros personales en todos los servidores y chats.
forget-me-note = Los recuentos de caras se conservan sin tu nombre, para que no cambie ningún veredicto de imparcialidad. Los mensajes ya publicados en Discord también se conservan.
forget-channel = ¿Borrar el historial de este canal?
forget-channel-effect = Esto borra aquí las tiradas, las sesiones y los recuentos de imparcialidad de todo el mundo, y se avisará en el canal de que lo hiciste tú.
forget-keep-a-copy = Para guardar una copia, usa antes `/export`. Los mensajes ya publicados en Discord se conservan.
forget-part = ¿Borrar lo que se tiró en este canal?
forget-part-effect = Esto borra las tiradas que todo el mundo hizo aquí, también del historial de la campaña, y se avisará en el canal de que lo hiciste tú.
forget-part-note = La campaña conserva sus sesiones, sus recuentos de imparcialidad y las tiradas de sus otros canales e hilos.
forget-campaign = ¿Borrar esta campaña?
forget-campaign-effect = Esto borra las tiradas, las sesiones y los recuentos de imparcialidad de todos sus canales, y termina la campaña. Se avisará en este canal de que lo hiciste tú.
erased-me =
    Se borraron tus datos: { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    } y { $macros ->
        [one] { $macros } macro
       *[other] { $macros } macros
    }.
erased-channel = Se borró el historial de este canal.
erased-channel-by =
    { $count ->
        [one] { $manager } borró el historial de este canal, que tenía { $count } tirada.
       *[other] { $manager } borró el historial de este canal, que tenía { $count } tiradas.
    }
erased-channel-note = La numeración de las tiradas y los recuentos de imparcialidad empiezan de nuevo.
erased-part = Se borraron las tiradas de este canal.
erased-part-by =
    { $count ->
        [one] { $manager } borró la única tirada de este canal.
       *[other] { $manager } borró las { $count } tiradas de este canal.
    }
erased-part-note = La campaña continúa, y conserva su numeración y sus recuentos de imparcialidad.
erased-campaign = Se borró la campaña.
erased-campaign-by =
    { $count ->
        [one] { $manager } borró esta campaña y su historial, que tenía { $count } tirada.
       *[other] { $manager } borró esta campaña y su historial, que tenía { $count } tiradas.
    }
erased-campaign-note = Cada uno de sus canales e hilos vuelve a tener su propio historial.
forget-interrupted = La base de datos dejó de responder, así que pueden quedar algunos datos. Usa `/forget` de nuevo en un momento para terminar.
forget-managers-only = Para borrar el historial de un canal hace falta el permiso «Gestionar servidor». `/forget scope:me` borra tus propios datos.
forget-session-open = El historial de este canal no se puede borrar durante una sesión. Usa antes `/session end`.
forget-not-yours = Ese botón no es para ti aquí. Usa `/forget` por tu cuenta.
forget-cancelled = No se borró nada.
forget-cannot-announce = El borrado de un historial se anuncia en el canal, y aquí solo puedo responderte en privado. Necesitas el permiso «Usar aplicaciones externas».
