### Rolls, follow-ups, group rolls and hidden rolls.
### Model-translated.

roll-modifier = المعدِّل { $amount }
roll-no-symbols = لا شيء
roll-naturals =
    { $count ->
        [zero] { $face } طبيعية { $count } مرة
        [one] { $face } طبيعية
        [two] { $face } طبيعية مرتين
        [few] { $face } طبيعية { $count } مرات
        [many] { $face } طبيعية { $count } مرة
       *[other] { $face } طبيعية { $count } مرة
    }
roll-needs = { $dice }، المطلوب { $totals }
roll-total = المجموع: { $total }
roll-untagged = { $amount } بلا وسم
roll-passes = نجح { $passes } من { $count }
roll-sum = الإجمالي { $sum }

dice-against = { $dice } ضد { $target }
dice-if-no = { $test }؟ لا: { $then }
dice-if-yes = { $test }؟ نعم: { $then }
dice-then = { $earlier } ثم { $last }
dice-values =
    { $count ->
        [zero] { $count } قيمة
        [one] قيمة واحدة
        [two] قيمتان
        [few] { $count } قيم
        [many] { $count } قيمة
       *[other] { $count } قيمة
    } من { $from } إلى { $to }
dice-dropped = أُسقط { $count }
dice-rerolled = أُعيد رمي { $count }
dice-exploded = انفجر { $count }
dice-from-to =
    { $count ->
        [zero] { $count } نرد
        [one] نرد واحد
        [two] نردان
        [few] { $count } أحجار نرد
        [many] { $count } نردًا
       *[other] { $count } نرد
    } من { $from } إلى { $to }

roll-top = ضمن أعلى { $share }
roll-bottom = ضمن أدنى { $share }
button-roll-again = ارمِ مجددًا
button-odds = الاحتمالات
roll-cannot-reach-gm = لم أرمِ شيئًا: يعرض ديسكورد ردودي هنا لك وحدك، فلن يستطيع مدير اللعبة عرض الرمية. ارمِ مع `visibility` بقيمة `private`، أو اطلب إذن «استخدام التطبيقات الخارجية».
roll-unreadable = لا أستطيع قراءة هذه الرمية من السجل. أبلغ مستضيف البوت.
roll-not-yours = هذه الرمية مخفية عنك، وكذلك أزرارها.
roll-too-long = أطول من أن تُعرض هنا. تجدها كاملة في الملف.
roll-proof = الإثبات { $digits }

passing-at-least = { $number } أو أكثر
passing-at-most = { $number } أو أقل
passing-exactly = { $number } بالضبط
passing-all-but = أي عدد غير { $number }
note-counts = هذا يعدّ النرد الذي يُظهر { $faces }.
note-counts-not-tests = هذا يعدّ النرد الذي يُظهر { $faces }. لاختبار المجموع ضع مسافة قبل `{ $sign }`.
note-tests-not-counts = هذا يختبر المجموع. لعدّ النرد اكتب `{ $other }`.
note-triggers = ينفجر النرد عند { $faces }. لاختبار المجموع ضع مسافة قبل `{ $sign }`، ولعدّ النرد اكتب `!cs{ $sign }`.
note-tests-not-triggers = لا وجه يُظهر { $faces }، فهذا يختبر المجموع. لتختار ما ينفجر حدّد وجهًا، كما في `1d6!>=5`.
note-rerolls-once = النرد الذي يُظهر { $faces } يُعاد رميه مرة واحدة.
note-rerolls = النرد الذي يُظهر { $faces } يُعاد رميه حتى يُظهر غير ذلك.
note-adds-to-game = هذا يغيّر مجموع رمية اللعبة، لا نردها ولا هدفها، ولا يحكم بنتيجة.
note-only-label = «{ $words }» مجرد تسمية. لتطبيقها اكتب `{ $other }`.
note-roll-and-keep = هذا يعني `{ $dice }`. لرمي أحجار `d10` والاحتفاظ ببعضها اكتب `{ $other }`.
note-digit-dice = هذا نرد واحد بهذا العدد من الأوجه. لرمي `d6` لكل خانة اكتب `{ $other }`.
note-multiplies = `x{ $times }` عملية ضرب. لتكرار الرمية بعدد { $times }، اكتب في أولها `{ $times }x`.
note-only-number = لم أرمِ أي نرد. لرمي نرد اكتب `d{ $number }`، ولاختبار اكتب `d20+{ $number }`.
note-no-dice = لم أرمِ أي نرد. لرمي نرد اكتبه هكذا: `d20`.
note-never-counts = لا وجه يُظهر { $faces }، فلن ينجح أي نرد. لاختبار المجموع اكتب `{ $sign }` بعد مسافة، مكان العدّ.
note-foregone-target =
    { $result ->
        [passes] لا يمكن أن يفشل هذا الاختبار: المجموع دائمًا { $faces }، و`{ $target }` يساوي { $value }. لعدة أهداف، أعطِ `/odds` نطاقًا مثل `10..20`.
       *[fails] لا يمكن أن ينجح هذا الاختبار: المجموع دائمًا { $faces }، و`{ $target }` يساوي { $value }. لعدة أهداف، أعطِ `/odds` نطاقًا مثل `10..20`.
    }
note-foregone =
    { $result ->
        [passes] لا يمكن أن يفشل هذا الاختبار: المجموع دائمًا { $faces }.
       *[fails] لا يمكن أن ينجح هذا الاختبار: المجموع دائمًا { $faces }.
    }
note-tested-alone = تُختبر كل رمية وحدها. لاختبار إجماليها اكتب `{ $other }`.
note-signed-game = الإشارة قبل اللعبة عملية حسابية لا أفضلية، ولا تحكم بنتيجة.
note-strict-test = العدد المساوي للهدف يفشل في هذا الاختبار. لينجح، كما في Roll20، اكتب `{ $other }`.
note-precedence = تُحسب `*` و`/` أولًا هنا. للحساب من اليسار إلى اليمين اكتب `{ $other }`.
note-no-highlights = في Roll20 لا يفعل `cs` و`cf` سوى تلوين النرد، لذا تجاهلتهما. لعدّ النرد اكتب هكذا: `6d10t8`.
note-no-botches = لا يُحتسب الفشل الذريع. لطرح نجاح عن كل فشل ذريع اكتب `f{ $face }`.
note-pushes = كل فشل تتبعه مجازفة، حيثما سمحت القاعدة.
note-push-is-label = هذه مجرد تسمية. للمجازفة برمية مع الإبقاء على نردها اضغط زرها.
note-has-no-push = لا مجازفة في هذه الرمية، فهذه مجرد تسمية.
note-total-shown = `nr` لا يخفي المجموع هنا.
note-unrolled-label = كل ما بعد `#` أو `!` تسمية، ولم أرمِه.

button-change = تغيير
button-push = مجازفة
follow-hidden-roll = رمية مخفية
follow-reroll = إعادة رمي في { $roll }
follow-advantage = أفضلية على { $roll }
follow-disadvantage = عائق على { $roll }
follow-addition = إضافة إلى { $roll }
follow-push = مجازفة على { $roll }
follow-own-push = { $title } على { $roll }
follow-unknown = تتبع { $roll }
follow-held = أُبقي على { $dice }

menu-rolls = الرميات من { $from } إلى { $to }
menu-roll = اختر رمية
change-which = أي رمية تريد تغييرها؟
change-numbered = تغيير { $roll }: { $result }
change-hidden = تغيير رميتك: { $result }
change-lowest =
    تتسع القائمة لأدنى { $count ->
        [zero] { $count } نرد
        [one] نرد
        [two] نردين
        [few] { $count } أحجار نرد
        [many] { $count } نردًا
       *[other] { $count } نرد
    }.
button-advantage = أفضلية
button-disadvantage = عائق
button-add = إضافة…
menu-die-faces = { $earlier }، ثم { $last }
menu-reroll-die = أعد رمي النرد
menu-reroll-dice = أعد رمي ما تختاره من النرد
form-addition-field = نرد أو عدد، وسبب الإضافة
hint-addition = `1d4` بركة، أو `-2` ساتر
form-addition = إضافة إلى الرمية
change-done = تم التغيير. الرمية الجديدة في القناة.
change-only-the-roller = تغيير الرمية والمجازفة بها لمن رماها فقط. لم أرمِ شيئًا.
change-blind = لا يمكن تغيير رمية عمياء، لأن ذلك يكشف نردها. لم أرمِ شيئًا.
change-cannot-show = لم أرمِ شيئًا: من رأوا تلك الرمية لن يروا تغييرها. تحتاج إلى إذن «استخدام التطبيقات الخارجية».
change-no-last-roll = ليست لك في هذه القناة رمية يضيف إليها `last`.
change-keeps-visibility = لم أرمِ شيئًا: تظهر الإضافة لمن تظهر له الرمية الأصلية. اترك `visibility` فارغًا.
change-already-pushed = استنفدت هذه الرمية مجازفتها الوحيدة. لم أرمِ شيئًا.
change-panel-used = سبق إجراء هذا التغيير. لإجراء آخر اضغط «تغيير» تحت الرمية الجديدة.
change-other-log = هذه الرمية في سجل آخر، من قبل أن تنضم القناة إلى حملة أو تغادرها. لم أرمِ شيئًا.

group-left-out =
    و{ $count ->
        [zero] { $count } رمية
        [one] رمية
        [two] رميتان
        [few] { $count } رميات
        [many] { $count } رمية
       *[other] { $count } رمية
    } أدنى في `/history`
button-roll = ارمِ
button-roll-with = ارمِ بنرد…
button-close = إغلاق
group-title = رمية جماعية
group-is-closed = مغلقة
group-unnamed = بلا اسم
form-group-missing = ضع عددك مكان «{ $word }»
form-group-dice = نردك
form-group-own = ارمِ بنرد من اختيارك
form-group-named-field = النرد والاسم
form-group-named = إضافة إلى القائمة
group-other-dice = زر «ارمِ بنرد…» يقبل نردًا آخر.
group-already-rolled = سبق أن رميت في هذه القائمة.
group-only-the-caller = الدعوة إلى هذه الرمية من { $caller }، ولا يحق لأحد آخر الإضافة إليها أو إغلاقها.
group-full =
    لم أرمِ شيئًا: لا تزيد قائمة الرمية الجماعية على { $most ->
        [zero] { $most } رمية
        [one] رمية واحدة
        [two] رميتين
        [few] { $most } رميات
        [many] { $most } رمية
       *[other] { $most } رمية
    }.
group-one-roll-each = لكل لاعب رمية واحدة في الرمية الجماعية، فاحذف `;` والتكرار.
group-always-public = لم أرمِ شيئًا: هذه الصيغة تطلب رمية خاصة، والقائمة علنية.
group-closed = هذه الرمية الجماعية مغلقة. لم أرمِ شيئًا.
group-gone = انتهت مهلة هذه الرمية الجماعية أو مُحيت. ادعُ إلى أخرى بالأمر `/group`.
group-not-listed = تم الحفظ، لكن تعذّر تحديث القائمة. ستُحدَّث مع الضغطة التالية.
group-cannot-post = لن يرى أحد غيرك الرمية الجماعية، لأن ديسكورد يعرض ردودي هنا لك وحدك. تحتاج إلى إذن «استخدام التطبيقات الخارجية».

hidden-rolled-blind = تمت الرمية العمياء.
hidden-made = رمية مخفية من { $roller }.
hidden-made-blind = رمية عمياء من { $roller }.
button-view = عرض
hidden-rolled = رمية { $roller }:
button-reveal = كشف
hidden-revealed-own = رمية { $gm } المخفية صارت مكشوفة:
hidden-revealed = بقرار من { $gm }، كُشفت رمية { $roller } المخفية:
hidden-from-you = هذه الرمية مخفية.
hidden-not-the-gm = كشف هذه الرمية مقصور على { $gm }.
hidden-two-viewers = عرضها مقصور على { $roller } و{ $gm }.
hidden-one-viewer = عرضها مقصور على { $gm }.
hidden-needs-session = لم أرمِ شيئًا: ليس لهذه القناة مدير لعبة أعرض عليه الرمية. يمكن لمدير اللعبة تشغيل `/session start`، أو يمكنك الرمي مع `visibility` بقيمة `private`.
hidden-other-gm = لم أرمِ شيئًا: لا تُغيَّر الرمية المخفية إلا ما دام مدير لعبتها يدير جلسة لعب هنا.
hidden-no-gm = تبقى هذه الرمية مخفية: لم يعد مدير لعبتها مسجلًا عندي.
hidden-cannot-reveal = لم تُكشف: دون إذن «استخدام التطبيقات الخارجية» لن يراها أحد غيرك.
hidden-already-revealed = سبق أن كشفت هذه الرمية. يمكن لأي شخص عرضها الآن.
hidden-gone = لم تعد هذه الرمية في سجل هذه القناة.
