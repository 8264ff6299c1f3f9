### /fairness and /verify.
### Model-translated.

verdict-table-odds = Con dados equilibrados, como mucho 1 de cada { $one_in } mesas llega a este punto, sin importar cuántas veces lo consultes.
verdict-die-odds = Como mucho 1 de cada { $one_in } dados equilibrados llega a este punto, sin importar cuántas veces lo consultes.
verdict-no-dice-meaning = Analizo todos los dados públicos de 2 a 100 caras, y aquí no se ha tirado ninguno.
verdict-keep-rolling = Sigue tirando.
verdict-table-suspect = Sobre todo el { $die }: { $bias }.
verdict-die-suspect = Lo que llama la atención: { $bias }.
verdict-brief-suspect = **{ $verdict }**, sobre todo el { $die }: { $bias }.
verdict-brief = **{ $verdict }**.
verdict-no-dice = Aún no hay dados que analizar
verdict-table-no-sign =
    { $count ->
        [one] Sin indicios de sesgo en { $count } dado
       *[other] Sin indicios de sesgo en { $count } dados
    }
verdict-die-no-sign =
    { $count ->
        [one] Sin indicios de sesgo en { $count } tirada
       *[other] Sin indicios de sesgo en { $count } tiradas
    }
verdict-table-unusual =
    { $count ->
        [one] Algo inusual en { $count } dado
       *[other] Algo inusual en { $count } dados
    }
verdict-die-unusual =
    { $count ->
        [one] Algo inusual en { $count } tirada
       *[other] Algo inusual en { $count } tiradas
    }
verdict-table-evidence =
    { $count ->
        [one] Evidencia de sesgo en { $count } dado
       *[other] Evidencia de sesgo en { $count } dados
    }
verdict-die-evidence =
    { $count ->
        [one] Evidencia de sesgo en { $count } tirada
       *[other] Evidencia de sesgo en { $count } tiradas
    }
verdict-too-few = Para detectar un { $die } que saca { $face } el doble de lo que debería, necesito unos { $need } lanzamientos de { $die }. Llevas { $have }: faltan aprox. { $more }.
verdict-enough = Unos { $need } lanzamientos de { $die } suelen delatar a un { $die } que saca { $face } el doble de lo que debería, y llevas { $have }. Para un sesgo más leve hacen falta más.
bias-face =
    { $count ->
        [one] el { $face } salió { $times } en { $count } lanzamiento, y lo esperado era aprox. { $expected }
       *[other] el { $face } salió { $times } en { $count } lanzamientos, y lo esperado era aprox. { $expected }
    }
bias-lean =
    { $count ->
        [one] la media de { $count } lanzamiento es { $mean }, y lo esperado era { $expected }
       *[other] la media de { $count } lanzamientos es { $mean }, y lo esperado era { $expected }
    }

fairness-player-in-session = { $player } en la sesión { $session }
fairness-session = la sesión { $session }
fairness-empty-part =
    { $whole ->
        [campaign] El veredicto siempre es de toda la campaña. Lo que sigue es solo de { $part }: no hay dados que mostrar.
       *[channel] El veredicto siempre es de todo el canal. Lo que sigue es solo de { $part }: no hay dados que mostrar.
    }
fairness-part =
    { $whole ->
        [campaign] El veredicto siempre es de toda la campaña. Lo que sigue es solo de { $part }:
       *[channel] El veredicto siempre es de todo el canal. Lo que sigue es solo de { $part }:
    }
fairness-small-print = Cuentan todos los dados públicos, también los descartados y los relanzados. La suerte no demuestra nada.
fairness-die = Dado
fairness-drawn = Veces
fairness-average = Media
fairness-par = Teórica
fairness-to-go = Faltan
fairness-more-sizes =
    { $count ->
        [one] Y { $count } tipo de dado con menos lanzamientos.
       *[other] Y { $count } tipos de dado con menos lanzamientos.
    }
fairness-naturals =
    { $count ->
        [one] En { $count } lanzamiento de d20, el 20 salió { $twenties } y el 1 salió { $ones }. Lo esperado es aprox. { $expected } de cada uno.
       *[other] En { $count } lanzamientos de d20, el 20 salió { $twenties } y el 1 salió { $ones }. Lo esperado es aprox. { $expected } de cada uno.
    }

luck-heading = **Suerte** (mide lo altas que fueron las tiradas; lo esperado es 50{"\u00A0"}%)
luck-player =
    { $count ->
        [one] { $player } { $luck } en { $count } tirada
       *[other] { $player } { $luck } en { $count } tiradas
    }
luck-more-players =
    { $count ->
        [one] Y { $count } persona con menos tiradas.
       *[other] Y { $count } personas con menos tiradas.
    }
luck-low = { $player } sacó tiradas bajas. Con dados equilibrados, salen así de bajas { $often }.
luck-high = { $player } sacó tiradas altas. Con dados equilibrados, salen así de altas { $often }.
luck-lowest = { $player } sacó las tiradas más bajas. En una mesa de { $players } con dados equilibrados, a alguien le salen así de bajas { $often }.
luck-highest = { $player } sacó las tiradas más altas. En una mesa de { $players } con dados equilibrados, a alguien le salen así de altas { $often }.
luck-run-at-table = { $player } sacó { $length } veces seguidas un { $face }. En { $draws } lanzamientos de d20 eso pasa { $often }, y a alguien de esta mesa, { $to_anyone }.
luck-run = { $player } sacó { $length } veces seguidas un { $face }. En { $draws } lanzamientos de d20 eso pasa { $often }.
often-always = casi siempre
often-mostly = más de la mitad de las veces
often-less-than = menos de 1 vez de cada { $tries }
often-about = aprox. 1 vez de cada { $tries }

sheet-average = La media es { $mean }, y la teórica es { $par }.
sheet-read =
    { $count ->
        [one] Leí { $count } cara.
       *[other] Leí { $count } caras.
    }
sheet-read-column =
    { $count ->
        [one] Leí { $count } cara de la columna { $columns }.
       *[other] Leí { $count } caras de la columna { $columns }.
    }
sheet-read-columns =
    { $count ->
        [one] Leí { $count } cara de las columnas { $columns }.
       *[other] Leí { $count } caras de las columnas { $columns }.
    }
sheet-skipped =
    { $count ->
        [one] Omití la línea { $lines }.
       *[other] Omití las líneas { $lines }.
    }
sheet-unsure = Hay tantos números como caras. Si dicen cuántas veces salió cada una, añade `{ $counts }`.
sheet-tally = Leí los números como las veces que salió cada cara.
sheet-tens-die = Todos los números son múltiplos de diez, así que lo leí como un dado de decenas: un d10.
sheet-one-size = Solo leí las filas de un { $die }, según la columna { $heading }.
sheet-choose = Indica números o encabezados con `{ $column }`, separados por comas si son varios.
sheet-not-text =
    { $kind ->
        [workbook] Esto parece un libro de hojas de cálculo o un archivo comprimido, no texto plano. Guárdalo como CSV e inténtalo de nuevo.
        [pdf] Esto parece un PDF, no texto plano. Guárdalo como CSV e inténtalo de nuevo.
        [picture] Esto parece una imagen, no texto plano. Guárdalo como CSV e inténtalo de nuevo.
       *[binary] Esto parece un archivo binario, no texto plano. Guárdalo como CSV e inténtalo de nuevo.
    }
sheet-no-faces = No encontré ninguna cara. Escríbelas como `17 3 20`, o una por línea.
sheet-not-a-face = La línea { $line } tiene «{ $text }», pero las caras de un { $die } van del 1 al { $sides }.
sheet-not-a-tally = El recuento de un { $die } tiene { $sides } números enteros, o filas con una cara y las veces que salió. Escribe 1200, sin separador de miles.
sheet-unclosed-quote = La línea { $line } abre unas comillas que no se cierran.
sheet-like-a-tally = Esto parece un recuento. Si los números dicen cuántas veces salió cada cara, añade `{ $counts }`.
sheet-tally-or-faces = Esto parece un recuento. Si los números dicen cuántas veces salió cada cara, añade `{ $counts }`; si son las caras, `{ $faces }`.
sheet-doubtful-column = Solo esta columna podría tener las caras, y puede que sea otra cosa: { $columns }.
sheet-which-column = ¿Qué columna tiene las caras? { $columns }.
sheet-no-column = Ninguna columna tiene las caras de un { $die }.
sheet-no-such-column = Esa columna no existe o no tiene caras. Estas podrían tenerlas: { $columns }.
sheet-no-such-rows = Ninguna de las filas que pediste tiene un { $die }. Elige las filas por encabezado y celda, como en `{ $rows }`.
sheet-zero = Escribe su cero como { $sides }.
sheet-from-zero = Parece que los números empiezan en 0, así que suma 1 a cada uno.
sheet-too-high = Los números llegan a { $highest }, así que pueden ser totales, recuentos o caras de otro dado.
sheet-bad-size = `die` debe tener de 2 a 100 caras. Escríbelo así: `d20` o `20`.
sheet-incomplete = Para analizar un dado tuyo, indica `die` junto con `faces` o `file` (solo uno), sin `player` ni `session`, como en `/fairness die:d20 faces:17 3 20`. Para un dado del historial de este canal, usa `/history dice:d20`.

verify-another-host = Un bot podría mentir sobre sus propios comprobantes. Es más seguro verificar con un Oddsmith alojado por otra persona, o con la línea de comandos en tu propio equipo.
verify-both-agree = Coincide con el compromiso y las huellas que indicaste.
verify-commitment-agrees = El compromiso es el que indicaste. Compara también la huella con la de Discord.
verify-heads-agree = Pasa por las huellas que indicaste. Compara también el compromiso con el de Discord.
verify-compare = Compara el compromiso y la huella con los publicados en Discord.
verify-holds =
    { $count ->
        [one] El comprobante es válido: { $count } registro verificado
       *[other] El comprobante es válido: { $count } registros verificados
    }
verify-withheld =
    { $count ->
        [one] Omitido por borrado o caducidad, y sin verificar: { $count } registro.
       *[other] Omitidos por borrado o caducidad, y sin verificar: { $count } registros.
    }
verify-record = Un registro contiene todo lo que se tiró con un comando o un botón.
verify-channel = Canal       { $id }
verify-commitment = Compromiso  { $hash }
verify-head = Huella      { $hash }
verify-fails = El comprobante no es válido
verify-unreadable = No puedo leer ese archivo. Motivo, en inglés: { $english }.
verify-which-file = Adjunta el archivo que publicó `/session end`. Un comprobante en varias partes necesita `oddsmith verify`.
verify-bad-hash = «{ $typed }» no es un compromiso ni una huella. Pega de 8 a 64 de sus dígitos hexadecimales.
fault-seed = La semilla y el canal no dan el compromiso, así que ninguna tirada queda verificada.
fault-missing-last = Falta la tirada { $roll } al final.
fault-missing = Falta la tirada { $roll }: iba antes de la que ahora es la tirada { $other }.
fault-head = Las tiradas no llevan a la huella declarada: se quitó, se añadió o se alteró alguna, o se alteró la huella. Nada en este archivo permite saber qué pasó.
fault-other-commitment = El compromiso del archivo no es el que indicaste.
fault-other-chain = La cadena del archivo nunca pasa por la huella { $head }.
fault-draw = un { $face } en un { $die }
fault-no-draw = ningún dado
fault-text = La tirada { $roll } no se puede reproducir. { $english }
fault-wrong-draw = El lanzamiento { $number } de la tirada { $roll } no coincide. En el archivo: { $listed }. Según la semilla: { $drawn }.
fault-total = La tirada { $roll } tiene un total incorrecto: sus dados dan { $total }.
fault-held = La tirada { $roll } mantiene dados que quien la hizo no tenía de la tirada { $other }.
fault-repeats = La tirada { $roll } repite la tirada { $other }.
fault-misplaced = La tirada { $roll } ocupa el lugar de la tirada { $other }.
fault-added = La tirada { $roll } no está en la cadena: fue añadida.
fault-changed = La tirada { $roll } no es la que registró la cadena: se alteró su usuario u otro detalle.
fault-withheld-roll = { $position } (omitida)
verify-too-much = Ese comprobante supera lo que puedo verificar aquí, así que aún no se sabe si es válido o no. En tu equipo, `oddsmith verify` acepta cualquiera.
