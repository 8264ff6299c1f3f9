### /help.
### Model-translated.

help-start-title = Oddsmith tira lo que le pides y conoce las probabilidades
help-start =
    `/roll d20+5 stealth` tira, con una etiqueta
    `/roll adv+5 vs 15` tira con ventaja contra 15
    `/roll d20+5 sigilo con ventaja cd 15` hace lo mismo en español
    `/roll attack+7 vs 15 dmg 2d6+4` es uno de los muchos juegos de `/help systems`
    `/roll last+1d4` suma a tu última tirada. Su botón Cambiar relanza dados
    `/group d20+init` ordena las tiradas de todo el grupo, de mayor a menor
    `/odds 2d6 >=10` da la probabilidad exacta
    `/history` muestra las tiradas de este canal
    `/fairness` comprueba si los dados parecen sesgados
    Si no tengo claro qué quieres decir, te pregunto en privado y no tiro nada.
help-notation-title = Dados y aritmética
help-notation =
    `2d6+1d4-1` suma y resta
    `d%` es un d100
    `4dF` tira dados Fate
    `2d{"{"}1,1,2,3{"}"}` tiene las caras que tú elijas
    `(1d4)d6` decide con un dado cuántos dados tirar
    `d20+5 adv` tiene ventaja; `dis`, desventaja
    `8d6/2` redondea hacia abajo; `ceil(8d6/2)`, hacia arriba
    `max(1,1d4-2)` toma el mayor; también hay `min` y `abs`
    `if(d20+7>=15,2d6,0)` tira el daño solo si impactas
    `d20+7; 2d6+4` hace dos tiradas
    `6x4d6dl1` repite una tirada seis veces
    `2d6[fire]+1d4[cold]` da un subtotal por cada marca
help-words-title = Etiquetas y palabras de reglas
help-words =
    `stealth d20+5` lleva una etiqueta, que también puede ir tras los dados
    `d20+3 Mira, d20+1 Thorin` hace dos tiradas
    `d20+5 # drop lowest` lleva una etiqueta que puede decir cualquier cosa
    `d20+5 con desventaja` y `d20+3 contra ca 15` aplican reglas escritas en español
    Algunas palabras se aplican: { $obeyed }
    Con otras sugiero la notación y no tiro nada: { $suggested }
    Estas quedan como etiquetas, con una nota sobre cómo aplicarlas: { $noted }
help-modifiers-title = Conservar, relanzar y explotar dados
help-modifiers =
    `4d6kh3` conserva los 3 más altos; `kl`, los más bajos; `km`, los del medio
    `4d6dl1` descarta el más bajo; `dh`, el más alto
    `2d6ro<=2` relanza una vez los unos y los doses
    `4d6rr1` relanza los unos hasta que no quede ninguno
    `3d6!` añade un dado por cada 6; `!>=5`, por cada 5 o 6
    `2d6!!kh1` suma los lanzamientos extra al mismo dado
    `3d6!p` resta uno a cada dado extra
    `3d6!o` explota solo una vez
    `8d6min2` hace que cada dado valga al menos 2; también hay `max`
    `{"{"}d8!!,d6!!{"}"}kh1` conserva el mejor de varios dados distintos
    En la respuesta, los dados descartados y relanzados salen tachados, 6! es un dado que explotó y ↳3 es un dado extra.
help-tests-title = Pruebas y recuentos
help-tests =
    `2d6 >=10` compara el total
    `d20+5 vs 15` también, igual que `dc 15`
    `d20+5 > d20+3` es una tirada enfrentada
    `6d10t8` cuenta los dados que sacan 8 o más; `tl4`, 4 o menos
    `6d10t8f1` además resta uno por cada 1
    `6d10t7ds10` cuenta doble cada 10
    `6d10t8 >=3` compara el recuento
    `6d10>=8`, sin espacio, también cuenta dados. La respuesta siempre dice cuál de las dos cosas hice.
help-rules-title = Reglas: nombra una tirada y úsala dos veces
help-rules =
    `let a = d20, if(a = 20, crit(2d6+4), if(a+7 >= 15, 2d6+4, 0))` es un ataque con golpe crítico
    `attack+7 vs 15 dmg 2d6+4` es lo mismo, listo para usar
    `let r = 2d6+1, when r >= 10: strong hit, when r >= 7: weak hit, else: miss` tiene resultados con nombre
    `let p = 5d6, show ones = count(p, 1), count(p, >=5)` muestra un segundo número
    `let a = d20, remark a = 1: fumble, a+5 >= 15` añade una observación
    `d20 >= 15 and d6 = 6` une pruebas; también hay `or` y `not`
    `d{"{"}goblins, a cave troll, nothing{"}"}` es una tabla aleatoria
    `sr5 > sr4` compara los totales de tiradas de juegos
    `/odds` entiende cualquier regla, y `/macro save` la guarda. Las funciones están en `/help pools`.
help-pools-title = Funciones para reservas de dados
help-pools =
    `count(6d6, >=5)` cuenta los dados que cumplen la condición
    `highest(2d6+d8, 2)` conserva los dos mejores; también hay `lowest`
    `only(4d6, >1)` conserva los que cumplen la condición
    `highest(sets(5d6)) >= 3` pide un trío
    `matched(5d6)` conserva cada cara que salió dos veces
    `run(5d6)` es la escalera más larga
    `each(3d6, x: x/2)` cambia cada dado
    `cancel(4d6, 2d6)` quita los dados iguales
    `versus(3d6, 2d6)` resta el más alto del más alto, y así sucesivamente
    `repeat(6, 4d6dl1)` es una reserva de seis tiradas
    `(2d6)!>=10` vuelve a tirar mientras el total cumpla la condición
    `pick(d3, d4, d6, 2d6)` tira un elemento de una lista
    `count(3d{"{"}-, hit, hit+boon{"}"}, hit)` cuenta un símbolo en dados de palabras
    Usada como número, una reserva vale la suma de sus dados.
help-commands-title = Comandos
help-commands =
    `/roll 2d20kh1+5` o `/r`. Su opción `visibility` oculta la tirada
    `/group d20+init` una lista en la que todo el grupo puede tirar
    `/odds 4d6dl1; 3d6` probabilidades exactas, gráficos y comparaciones
    `/odds d20+7 vs 10..20` calcula cada número de un rango. Une tiradas así con `;` para ver dónde lidera cada una.
    `/stats 2d6` media y varianza como fracciones
    `/simulate 3d6` muchas tiradas de práctica, que nunca van al historial
    `/history` el historial de este canal, con un gráfico
    `/fairness` evidencia de sesgo, suerte y rachas
    `/session` una sesión de juego con tiradas verificables
    `/verify` verifica el comprobante de una sesión
    `/campaign` un solo historial para varios canales e hilos
    `/macro` guarda tiradas con un nombre
    `/character` un nombre con el que tirar, con sus propias macros
    `/export` el historial en CSV, JSON o como página web
    `/settings` rol de máster, dialecto, idioma y cuánto dura el historial
    `/forget` borra tus datos
help-change-title = Cuando los dados ya cayeron
help-change =
    El botón Cambiar, bajo tu tirada, relanza los dados que elijas, da ventaja o desventaja a un d20, o le suma algo.
    `/roll last+1d8 inspiration` suma a tu última tirada y vuelve a evaluarla
    `5yz` tiene un botón Forzar, que indica la probabilidad de éxito
    `/odds 5yz push` es la probabilidad si fuerzas cada fallo
    `let p = 4d6, count(p, 6), push for count(p, 6) >= 1: only(p, <6)` define tu propia forma de forzar
    Cada cambio es una tirada nueva en el historial. La primera se queda como estaba.
help-group-title = Grupos y personajes
help-group =
    `/group dice:d20+init label:Initiative` deja que cada persona tire una vez
    `init` es la macro de cada persona. A quien no la tenga le pido un número, y «Tirar con…» admite otros dados.
    `/group dice:d20+dex vs 14` dice además quién tuvo éxito
    Quien pidió la tirada puede añadir `3x d20+2 goblin` y cerrarla.
    `/character use name:Mira` tira aquí con ese nombre y con las macros de Mira
help-campaign-title = Un historial para varios hilos
help-campaign =
    `/campaign start name:The Mines` comparte el historial de este canal con sus hilos públicos
    `/campaign join` añade otro canal o un hilo privado, a partir de ese momento
    Toda la campaña comparte numeración, máster, sesión, comprobante y veredicto de imparcialidad.
    `/history text:stealth since:tuesday` busca en etiquetas, macros y personajes
    `/export format:html` da una página lista para publicar
help-macros-title = Tiradas guardadas
help-macros =
    `/macro save name:sword dice:1d8+3` guarda una
    Después, `sword` sirve donde sirvan los dados, como si fuera entre paréntesis: `sword*2`, `sword >=7`.
    `/macro save name:move(m=0) dice:2d6+m` recibe un valor: `/roll move(2)`
    `/macro save name:loot` abre un formulario para escribir una regla de varias líneas o pegar una tabla aleatoria
    `/macro export` da un archivo para editar o compartir, y `/macro import` lo carga
    Una macro puede contener varias tiradas, una etiqueta y otras macros.
    Con `scope:server`, quien gestione el servidor o tenga el rol de máster la guarda para todo el mundo. Tu macro tiene prioridad sobre la del servidor.
help-hidden-title = Tiradas ocultas
help-hidden =
    Usa la opción `visibility` de `/roll`:
    `private` es solo para ti y no deja rastro en el canal.
    `gm` es para ti y tu máster.
    `blind` es solo para tu máster.
    Es máster quien haya usado `/session start`, y puede revelar una tirada `gm` o `blind`. Las tiradas ocultas quedan fuera del historial.
help-fairness-title = ¿El bot me odia?
help-fairness =
    `/fairness` evalúa todos los dados tirados aquí, con un método que sigue siendo válido por mucho que lo consultes
    `/fairness die:20 faces:3 17 20 8` analiza un dado físico
    `/session start` me compromete con una semilla secreta. `/session end` la publica junto con un archivo, con el que cualquiera puede verificar cada tirada pública
help-dialects-title = Si vienes de otra herramienta de dados
help-dialects =
    No todas las herramientas leen igual `4d6r1`, `3d6e6` o `2d10>=8`, así que te pregunto qué quieres decir.
    `/settings dialect:` hace que en un servidor se lean como en Roll20, Foundry, Avrae o Dice Maiden, sin preguntar.
help-privacy-title = Qué guardo
help-privacy =
    Guardo cada tirada con sus dados, su etiqueta, su fecha y hora y los ID de su usuario, canal y servidor, además de nombres visibles, macros, personajes, campañas, ajustes y sesiones de juego. No puedo leer los mensajes.
    `/forget` borra tus tiradas, nombres, personajes y macros en todas partes

help-games-title = Sistemas de juego
help-unknown = No tengo ninguna página sobre eso.
help-topics = Temas de `/help`: { $topics }
help-games-tip = Usa `/help` con el nombre de un juego para ver su sintaxis y su regla.
help-games-others = También: { $games }.
help-which-game = ¿Qué juego?
help-which-game-tip = Para ver una sintaxis y su regla, prueba `/help { $name }`.
help-see-also = Mira también { $examples }
help-spelling = Escribe `{ $spelling }`, como en `{ $example }`.
help-optional = `+M` y lo que va entre corchetes se pueden omitir.
help-house-rule = Para una regla de la casa, cambia esto y guárdalo con `/macro save`:
