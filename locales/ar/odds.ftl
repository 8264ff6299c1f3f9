### /odds, /stats and /simulate.
### Model-translated.

chance-below = دون 3 من كل { $trials }
chance-above = أكثر من { $chance }
chance-less-than = أقل من { $chance }
range-only = { $total } فقط
range-from = { $from } فما فوق
range-to = { $to } فما دون
range-unlimited = بلا حدود
range-seen = { $range } في التجارب
odds-simulated =
    هذا أكبر من أن يُحسب بدقة، فقدّرته بمحاكاة من { $trials ->
        [zero] { $trials } تجربة
        [one] تجربة واحدة
        [two] تجربتين
        [few] { $trials } تجارب
        [many] { $trials } تجربة
       *[other] { $trials } تجربة
    }. هامش الخطأ في الاحتمال { $margin } نقطة مئوية، بثقة 95%.
odds-one-repeat = أرقام الرمية المكررة تخص تكرارًا واحدًا.

odds-at-least-once =
    مرة على الأقل في { $tries ->
        [zero] { $tries } محاولة
        [one] محاولة واحدة
        [two] محاولتين
        [few] { $tries } محاولات
        [many] { $tries } محاولة
       *[other] { $tries } محاولة
    }: { $chance }
odds-fraction = { $fraction } بالضبط
odds-test-passes = نجاح الاختبار
odds-shown-mean = { $name }: المتوسط **{ $mean }**
odds-shown-any = واحد على الأقل { $chance }
odds-brief-range = النطاق { $range }
odds-constant = المجموع دائمًا **{ $total }**
odds-mean-of = متوسط { $unit } **{ $mean }**
odds-mean = المتوسط **{ $mean }**
odds-median = الوسيط { $median }
odds-range = النطاق { $range }
odds-deviation = الانحراف المعياري { $deviation }
odds-impossible = لا يمكن أن تنجح أي رمية
odds-certain = كل الرميات تنجح
odds-fails = احتمال الفشل { $often }
odds-flat = كل المجاميع متساوية الاحتمال
odds-either = { $first } أو { $second }
odds-many-modes =
    يتعادل على أعلى احتمال { $count ->
        [zero] { $count } مجموع
        [one] مجموع واحد
        [two] مجموعان
        [few] { $count } مجاميع
        [many] { $count } مجموعًا
       *[other] { $count } مجموع
    }
odds-most-likely = الأرجح { $totals }

odds-brief-mean = المتوسط { $mean }
odds-beats = { $winner } تغلب { $loser } **{ $chance }**
odds-tie = التعادل { $chance }
odds-beats-each = **{ $winner }** تغلب { $losers }
odds-in-tries =
    ({ $chance } في { $tries ->
        [zero] { $tries } محاولة
        [one] محاولة واحدة
        [two] محاولتين
        [few] { $tries } محاولات
        [many] { $tries } محاولة
       *[other] { $tries } محاولة
    })

button-chances = الاحتمالات
button-outcomes = النتائج
button-exactly = بالضبط
button-at-least = على الأقل
button-at-most = على الأكثر
button-table = جدول
button-roll-it = ارمِها
odds-nothing-to-try = يحتاج `tries` إلى اختبار يمكن اجتيازه، مثل `1d6 = 6` أو `1d20+5 >= 15`، أو إلى رمية لعبة.

leads-throughout = تتصدر { $name } **في النطاق كله**
leads-at = تتصدر { $name } **في القيم { $values }**
leads-shared-throughout = الصدارة مشتركة **في النطاق كله**
leads-shared-at = الصدارة مشتركة **في القيم { $values }**
measure-tries =
    النجاح في { $tries ->
        [zero] { $tries } محاولة
        [one] محاولة واحدة
        [two] محاولتين
        [few] { $tries } محاولات
        [many] { $tries } محاولة
       *[other] { $tries } محاولة
    }
measure-total = متوسط المجموع
measure-unit = متوسط { $unit }
measure-counts = متوسط العدد
measure-count = متوسط عدد { $symbol }
range-nothing-to-try = مع النطاق، يحتاج `tries` إلى اختبار في كل رمية، مثل `1d20+5 >= 10..20`.
measure-over = { $measure } في النطاق { $range }
measure-leads = { $caption }:
range-estimate = العلامة `~` تعني قيمة تقديرية. النطاق الأقصر يترك وقتًا أطول لكل قيمة.
button-chance = الاحتمال
button-mean = المتوسط

table-totals =
    { $count ->
        [zero] { $count } مجموع
        [one] مجموع واحد
        [two] مجموعان
        [few] { $count } مجاميع
        [many] { $count } مجموعًا
       *[other] { $count } مجموع
    }
table-grouped = المجاميع أكثر من أن يسعها ملف واحد، فكل صف يغطي نطاقًا منها. الاحتمالات من 0 إلى 1.
table-file = الاحتمالات في الملف من 0 إلى 1.
table-cut = أندر المجاميع غير مدرجة. احتمالها مجتمعةً أقل من `1e-30`، والأرقام الأقل من `1e-18` تقريبية.
table-total = المجموع
table-exactly = بالضبط
table-at-least = أو أكثر
table-at-most = أو أقل

stats-no-dice = حدّد `dice`، مثل `2d6+3`، أو حدّد `sides` و`rolls` معًا.
stats-dice-twice = حدّد إما `dice`، وإما `sides` و`rolls`، ولا تجمع بين الطريقتين.
stats-simulated =
    هذا أكبر من أن يُحسب بدقة، فقدّرت بعض الأرقام بمحاكاة من { $trials ->
        [zero] { $trials } تجربة
        [one] تجربة واحدة
        [two] تجربتين
        [few] { $trials } تجارب
        [many] { $trials } تجربة
       *[other] { $trials } تجربة
    }.
stats-of-test = أرقام الاختبار تخص طرفه الأيسر. تجد احتماله في `/odds`.
stats-mean = المتوسط { $mean }
stats-variance = التباين { $variance }
stats-deviation = الانحراف المعياري **{ $deviation }**
stats-brief-variance = التباين { $variance }
stats-one-die = نرد { $die } واحد: المتوسط { $mean } · التباين { $variance }
stats-mean-formula = المتوسط = `rolls × (sides + 1) / 2` = { $worked }
stats-variance-formula = التباين = `rolls × (sides² - 1) / 12` = { $worked }

simulation-few-charts =
    الرسم البياني لأول { $count ->
        [zero] { $count } رمية
        [one] رمية
        [two] رميتين
        [few] { $count } رميات
        [many] { $count } رمية
       *[other] { $count } رمية
    } فقط.
simulation-not-logged = محاكاة: هذه الرميات ليست في السجل.
simulation-trials =
    { $count ->
        [zero] { $count } تجربة
        [one] تجربة واحدة
        [two] تجربتان
        [few] { $count } تجارب
        [many] { $count } تجربة
       *[other] { $count } تجربة
    }
simulation-average = المتوسط **{ $average }** (المتوقع { $expected }) · الإجمالي **{ $sum }**
simulation-outcome = **{ $seen }** × { $name }: { $share } (المتوقع { $expected })
simulation-estimated =
    هذا أكبر من أن تُحسب احتمالاته بدقة، فقدّرت المتوقع من { $trials ->
        [zero] { $trials } تجربة أخرى
        [one] تجربة أخرى
        [two] تجربتين أخريين
        [few] { $trials } تجارب أخرى
        [many] { $trials } تجربة أخرى
       *[other] { $trials } تجربة أخرى
    }.
simulation-symbol = { $symbol } في { $name }
simulation-title =
    { $count ->
        [zero] { $count } تجربة
        [one] تجربة واحدة
        [two] تجربتان
        [few] { $count } تجارب
        [many] { $count } تجربة
       *[other] { $count } تجربة
    } على { $name }
simulation-twice = المتوقع نفسه مقدّر بالمحاكاة.
simulation-all = التجارب على { $dice }
simulation-first =
    أول { $count ->
        [zero] { $count } تجربة
        [one] تجربة
        [two] تجربتين
        [few] { $count } تجارب
        [many] { $count } تجربة
       *[other] { $count } تجربة
    } على { $dice }
