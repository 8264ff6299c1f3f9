### The log: history, game sessions, campaigns, exports and erasing.
### Model-translated.

button-newer = الأحدث
button-older = الأقدم
history-none-so-far = لم أجد حتى الآن رميات { $filters }.
history-goes-on = يتواصل البحث في الصفحة التالية.
history-erased = لم تعد في السجل رميات بهذا القِدم.
history-none = لا رميات علنية { $filters }.
history-none-yet = لا توجد بعدُ رميات علنية { $filters }.
history-heading = **الرميات** { $filters }
history-verdict =
    { $whole ->
        [campaign] الحملة كلها: { $verdict }
       *[channel] القناة كلها: { $verdict }
    }
filter-die = بنرد `d{ $sides }`
filter-roll = بصيغة `{ $dice }`
filter-label = بتسمية «{ $label }»
filter-text = بنص يحوي «{ $text }»
filter-player = من { $player }
filter-session = في الجلسة { $session }
filter-campaign = في حملة «{ $name }»
filter-channel = في هذه القناة
filter-since = منذ { $time }
filter-until = حتى { $time }
history-follow-up = { $number } من { $parent }
history-faces-chart =
    { $die }: { $count ->
        [zero] { $count } سحبة
        [one] سحبة واحدة
        [two] سحبتان
        [few] { $count } سحبات
        [many] { $count } سحبة
       *[other] { $count } سحبة
    }
history-simulated = مرات الظهور المتوقعة مقدّرة بالمحاكاة.
history-latest =
    آخر { $count ->
        [zero] { $count } رمية
        [one] رمية
        [two] رميتين
        [few] { $count } رميات
        [many] { $count } رمية
       *[other] { $count } رمية
    } على الأكثر.
history-bad-date = لا أفهم «{ $typed }» وقتًا للخيار `{ $option }`. اكتب يومًا مثل `2026-12-22` أو `أمس` أو `الثلاثاء` أو `yesterday` أو `tuesday`، أو وقتًا مثل `2026-12-22 18:30`، أو مدة مضت مثل `90min` أو `12h` أو `7d` أو `2w`. الأيام والأوقات بتوقيت UTC.
history-needs-permission = تتطلب قراءة سجل هذه القناة إذن «قراءة سجل الرسائل».
history-one-at-a-time = يعرض السجل نوعًا واحدًا من الرميات في كل مرة. حدّد نردًا مثل `d20`، أو رمية مثل `2d6`.
history-backwards = وقت `since` بعد وقت `until`، فلن تطابقهما أي رمية. بدّل بينهما.
history-expired = هذه الصفحات أقدم من أن تُقلَّب. شغّل `/history` مجددًا.
history-days = اليوم, أمس/امس/الأمس/الامس/البارحة/البارحه, الاثنين/الإثنين/الأثنين/اثنين/إثنين, الثلاثاء/ثلاثاء/الثلاثا, الأربعاء/الاربعاء/أربعاء/اربعاء/الاربعا, الخميس/خميس, الجمعة/الجمعه/جمعة/جمعه, السبت/سبت, الأحد/الاحد/أحد/احد

session-rare-high = ارتفاع نادر
session-rare-low = انخفاض نادر
session-rare-roll = **{ $title }** { $number } { $player }: { $total } في `{ $dice }`
session-choice =
    ({ $count ->
        [zero] لا رميات
        [one] رمية واحدة
        [two] رميتان
        [few] { $count } رميات
        [many] { $count } رمية
       *[other] { $count } رمية
    })
session-open-choice =
    ({ $count ->
        [zero] لا رميات
        [one] رمية واحدة
        [two] رميتان
        [few] { $count } رميات
        [many] { $count } رمية
       *[other] { $count } رمية
    }، مفتوحة)
session-not-covered = خارج الإثبات: جرت استعادتي من نسخة احتياطية، فقد تكون بذرة هذه الجلسة معروفة. استخدم `/session end` ثم ابدأ جلسة أخرى.
session-started = بدأت الجلسة { $session }
session-gm-is = مدير اللعبة: { $gm }، ويحق لمدير اللعبة عرض رميات `gm` و`blind`.
session-commitment-follows = تأتي الرميات العلنية الآن من بذرة سرية. وهذا تعهدي بها:
session-seed-later = يكشف `/session end` البذرة، ليتمكن أي شخص من التحقق من الرميات.
session-proof-too-large = الإثبات أكبر مما يقبله ديسكورد. يستطيع مستضيفي استخراجه بالأمر `{ $command }`.
session-how-to-check = للتحقق من كل رمية، احفظ الملف وأرفقه بالأمر `/verify`، أو شغّل `{ $command }`.
session-how-to-check-pieces = للتحقق من كل رمية، احفظ كل أجزاء الإثبات، وعددها { $total }، وشغّل `{ $command }`.
session-proof-piece = الإثبات، الجزء { $number } من { $total }
session-recap-later = للحصول على الملخص وملف الإثبات، شغّل `{ $command }`.
session-commitment = التعهد: `{ $hash }`
session-latest-head = أحدث رأس للسلسلة: `{ $hash }`
session-none-yet = لم تُعقد جلسات لعب في هذه القناة. ابدأ واحدة بالأمر `/session start`.
session-listed-gm = مدير اللعبة { $gm }
session-listed-open = مفتوحة
session-older = الجلسات الأقدم غير معروضة.
session-list-tip = يعرض `/session list name:` ملخص أي جلسة وإثباتها.
session-rolls =
    { $count ->
        [zero] { $count } رمية علنية
        [one] رمية علنية واحدة
        [two] رميتان علنيتان
        [few] { $count } رميات علنية
        [many] { $count } رمية علنية
       *[other] { $count } رمية علنية
    }
session-rolls-and-hidden =
    { $count ->
        [zero] { $count } رمية علنية
        [one] رمية علنية واحدة
        [two] رميتان علنيتان
        [few] { $count } رميات علنية
        [many] { $count } رمية علنية
       *[other] { $count } رمية علنية
    } و{ $hidden ->
        [zero] { $hidden } رمية مخفية
        [one] رمية مخفية واحدة
        [two] رميتان مخفيتان
        [few] { $hidden } رميات مخفية
        [many] { $hidden } رمية مخفية
       *[other] { $hidden } رمية مخفية
    }
session-ended = انتهت الجلسة { $session }
session-is-open = الجلسة { $session } مفتوحة
session-ended-summary = { $rolls } خلال { $duration }.
session-ended-summary-with-gm = { $rolls } خلال { $duration }، بإدارة { $gm }.
session-open-summary = { $rolls } منذ { $time }.
session-open-summary-with-gm = { $rolls } منذ { $time }، بإدارة { $gm }.
session-seed = البذرة: `{ $hash }`
session-last-head =
    رأس السلسلة بعد { $count ->
        [zero] { $count } قيد
        [one] قيد واحد
        [two] قيدين
        [few] { $count } قيود
        [many] { $count } قيدًا
       *[other] { $count } قيد
    }: `{ $hash }`
duration-moment = أقل من دقيقة
duration-minutes =
    { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }
duration-hours =
    { $hours ->
        [zero] { $hours } ساعة
        [one] ساعة
        [two] ساعتين
        [few] { $hours } ساعات
        [many] { $hours } ساعة
       *[other] { $hours } ساعة
    } { $minutes ->
        [zero] تمامًا
        [one] ودقيقة
        [two] ودقيقتين
        [few] و{ $minutes } دقائق
        [many] و{ $minutes } دقيقة
       *[other] و{ $minutes } دقيقة
    }
duration-days =
    { $count ->
        [zero] { $count } يوم
        [one] يوم واحد
        [two] يومين
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
session-erased-gm = مدير لعبتها
session-already-open = الجلسة { $session } ما زالت مفتوحة. تنتهي بالأمر `/session end` من { $gm } أو من مشرف.
session-needs-role = في هذا الخادم، إدارة جلسات اللعب مقصورة على { $role } والمشرفين.
session-not-theirs = إنهاء الجلسة { $session } مقصور على { $gm } والمشرفين.
session-unknown = ليس في هذه القناة جلسة لعب اسمها «{ $name }». انظر `/session list`.
session-no-proof-yet = الجلسة { $session } ما زالت مفتوحة، فبذرتها ما زالت سرية.
session-cannot-announce = لن يرى أحد غيرك بدء الجلسة، لأنك لا تملك هنا إذن «استخدام التطبيقات الخارجية». اطلب ذلك ممن يملكه، أو أضفني إلى الخادم.
session-none-open = لا جلسة لعب مفتوحة في هذه القناة.

campaign-earlier = تبقى الرميات السابقة هنا في سجلها المستقل: `/history earlier:True`.
campaign-started = بدأت حملة «{ $name }»
campaign-started-effect = صار للرميات العلنية في { $channel } ومواضيعها العامة سجل واحد، وستظهر في الحملة كلها، في كل قناة تنضم إليها.
campaign-started-tip = يضيف `/campaign join` قناة أخرى أو موضوعًا خاصًا.
campaign-joined = تم الانضمام إلى حملة «{ $name }»
campaign-joined-effect = من الآن فصاعدًا، ستظهر الرميات العلنية هنا وفي أي مواضيع عامة في الحملة كلها، في كل قناة تنضم إليها.
campaign-joined-reading = يمكن قراءة سجل الحملة كله هنا.
campaign-left = تمت مغادرة حملة «{ $name }»
campaign-left-effect = عاد لهذه القناة سجلها المستقل. وما رُمي للحملة يبقى فيها.
campaign-ended = انتهت حملة «{ $name }»
campaign-ended-effect = يبقى سجلها في { $channel }. وعاد لكل قناة أخرى وكل موضوع آخر سجل مستقل.
campaign-start-effect = في { $channel } سجل قائم. سيصبح سجل الحملة، فتظهر رمياته وجلساته في الحملة كلها، في كل قناة تنضم إليها.
campaign-start-question = هل تريد بدء حملة «{ $name }»؟
campaign-end-effect = لن يُمحى شيء، لكن السجل كله لن يُقرأ بعدها إلا في { $channel }. إن كانت منتدى، فاستخدم `/export` أولًا.
campaign-end-question = هل تريد إنهاء حملة «{ $name }» في كل قنواتها؟
campaign-starter = من إنشاء { $user }
campaign-here = **هنا: **{ $campaign }
campaign-channels = { $channels }، مع مواضيعها العامة
campaign-elsewhere = في أماكن أخرى من هذا الخادم
campaign-older = يقترح `/campaign join` الحملات الأقدم أثناء الكتابة.
campaign-who-sees = حملات القنوات الأخرى تظهر للمشرفين ولمن بدأها.
campaign-bad-name =
    طول اسم الحملة من حرف واحد إلى { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
campaign-name-taken = في هذا الخادم حملة اسمها «{ $name }». اختر اسمًا آخر، أو استخدم `/campaign join`.
campaign-unknown = ليس في هذا الخادم حملة اسمها «{ $name }». انظر `/campaign list`.
campaign-in-this-one = هذه القناة في حملة «{ $name }» بالفعل. استخدم `/campaign leave` أولًا.
campaign-in-one = هذه القناة في حملة بالفعل. استخدم `/campaign leave` أولًا.
campaign-needs-role = يتطلب بدء حملة إذن «إدارة الخادم»، أو رتبة { $role }.
campaign-needs-permission = يتطلب بدء حملة إذن «إدارة الخادم»، أو الرتبة المحددة في `/settings gm_role`.
campaign-not-theirs = تغيير قنوات تلك الحملة مقصور على { $starter } والمشرفين.
campaign-managers-only = تغيير قنوات تلك الحملة مقصور على المشرفين.
campaign-confirmed = تم التأكيد.
campaign-cancelled = لم يتغير شيء.
campaign-question-gone = لم يعد هذا السؤال صالحًا. شغّل `/campaign` مجددًا.
campaign-in-none = هذه القناة ليست في أي حملة. ابدأ واحدة بالأمر `/campaign start`.
campaign-parent-in-one = قناة هذا الموضوع في حملة بالفعل. استخدم `/campaign join` لضم الموضوع إلى حملة.
campaign-session-open = هنا جلسة لعب مفتوحة. استخدم `/session end` أولًا.
campaign-cannot-announce = كل تغيير في الحملة يُعلَن في القناة، ولا أستطيع هنا إلا الرد عليك على انفراد. تحتاج إلى إذن «استخدام التطبيقات الخارجية».

export-one = **رمية واحدة**، رقمها { $first }
export-several = **{ $count ->
        [zero] { $count } رمية
        [one] رمية واحدة
        [two] رميتان
        [few] { $count } رميات
        [many] { $count } رمية
       *[other] { $count } رمية
    }**، من الرقم { $first } إلى { $last }
export-part = { $rolls } (الملف { $number } من { $total })
export-plain = الرميات العلنية فقط. الأوقات بتوقيت UTC.
export-compressed = الملف مضغوط لتقليل حجمه، ففكّ ضغطه أولًا. الأوقات بتوقيت UTC.
export-goes-on = للسجل بقية، لكن الرد الواحد لا يتسع لأكثر من هذا.
button-rest = تنزيل البقية
export-page = هذا هو السجل في صفحة واحدة. افتحها في متصفح، أو ضعها على أي موقع.
export-page-names = تظهر فيها أسماء اللاعبين وتسميات رمياتهم، فاستأذنهم قبل نشرها.
export-empty-session = ليس في هذه الجلسة رميات علنية للتصدير.
export-empty = ليس في هذه القناة رميات علنية للتصدير.

forget-final = لا يمكن التراجع عن ذلك.
forget-me = هل تريد محو بياناتك في كل مكان؟
forget-me-effect = سيمحو هذا رمياتك وحظك ومتتالياتك وأسماء عرضك وشخصياتك وماكرواتك الخاصة، في كل خادم ومحادثة.
forget-me-note = تبقى مرات ظهور الأوجه دون اسمك، كي لا يتغير أي حكم نزاهة. وتبقى أيضًا الرسائل التي سبق نشرها في ديسكورد.
forget-channel = هل تريد محو سجل هذه القناة؟
forget-channel-effect = سيمحو هذا رميات الجميع وجلسات اللعب وإحصاءات النزاهة هنا، وسيُعلَن في القناة أنك فعلت ذلك.
forget-keep-a-copy = للاحتفاظ بنسخة، استخدم `/export` أولًا. تبقى الرسائل التي سبق نشرها في ديسكورد.
forget-part = هل تريد محو ما رُمي في هذه القناة؟
forget-part-effect = سيمحو هذا رميات الجميع التي رُميت هنا، ومن سجل الحملة أيضًا، وسيُعلَن في القناة أنك فعلت ذلك.
forget-part-note = تحتفظ الحملة برميات قنواتها ومواضيعها الأخرى، وبجلسات اللعب وإحصاءات النزاهة.
forget-campaign = هل تريد محو هذه الحملة؟
forget-campaign-effect = سيمحو هذا الرميات وجلسات اللعب وإحصاءات النزاهة في كل قنوات الحملة، وينهيها. وسيُعلَن في هذه القناة أنك فعلت ذلك.
erased-me =
    مُحيت بياناتك: { $rolls ->
        [zero] { $rolls } رمية
        [one] رمية واحدة
        [two] رميتان
        [few] { $rolls } رميات
        [many] { $rolls } رمية
       *[other] { $rolls } رمية
    } و{ $macros ->
        [zero] { $macros } ماكرو
        [one] ماكرو واحد
        [two] ماكروان
        [few] { $macros } ماكروات
        [many] { $macros } ماكرو
       *[other] { $macros } ماكرو
    }.
erased-channel = مُحي سجل هذه القناة.
erased-channel-by =
    بأمر من { $manager }، مُحي سجل هذه القناة، وكان فيه { $count ->
        [zero] { $count } رمية
        [one] رمية واحدة
        [two] رميتان
        [few] { $count } رميات
        [many] { $count } رمية
       *[other] { $count } رمية
    }.
erased-channel-note = يبدأ ترقيم الرميات وإحصاءات النزاهة من جديد.
erased-part = مُحيت رميات هذه القناة.
erased-part-by =
    بأمر من { $manager }، مُحيت رميات هذه القناة: { $count ->
        [zero] { $count } رمية
        [one] رمية واحدة
        [two] رميتان
        [few] { $count } رميات
        [many] { $count } رمية
       *[other] { $count } رمية
    }.
erased-part-note = الحملة مستمرة، ويبقى ترقيمها وإحصاءات النزاهة فيها.
erased-campaign = مُحيت الحملة.
erased-campaign-by =
    بأمر من { $manager }، مُحيت هذه الحملة وسجلها، وكان فيه { $count ->
        [zero] { $count } رمية
        [one] رمية واحدة
        [two] رميتان
        [few] { $count } رميات
        [many] { $count } رمية
       *[other] { $count } رمية
    }.
erased-campaign-note = عاد لكل من قنواتها ومواضيعها سجل مستقل.
forget-interrupted = توقفت قاعدة البيانات عن الرد، فربما بقيت بعض البيانات. شغّل `/forget` مجددًا بعد قليل لإتمام المحو.
forget-managers-only = يتطلب محو سجل قناة إذن «إدارة الخادم». أما بياناتك أنت فيمحوها `/forget scope:me`.
forget-session-open = لا يمكن محو سجل هذه القناة أثناء جلسة لعب. استخدم `/session end` أولًا.
forget-not-yours = هذا الزر ليس لك هنا. شغّل `/forget` بنفسك.
forget-cancelled = لم يُمحَ شيء.
forget-cannot-announce = محو السجل يُعلَن في القناة، ولا أستطيع هنا إلا الرد عليك على انفراد. تحتاج إلى إذن «استخدام التطبيقات الخارجية».
