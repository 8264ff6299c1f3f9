### The words of games.
### Model-translated.

term-success = نجاح
term-failure = فشل
term-critical = نتيجة حرجة
term-critical-success = نجاح حرج
term-critical-failure = فشل حرج
term-critical-hit = ضربة حرجة
term-fumble = كبوة
term-botch = فشل ذريع
term-hit = إصابة
term-miss = إخفاق
term-strong-hit = إصابة قوية
term-weak-hit = إصابة ضعيفة
term-partial = نجاح جزئي
term-success-at-a-cost = نجاح بثمن
term-exceptional-success = نجاح استثنائي
term-dramatic-failure = فشل مدوٍّ
term-complication = تعقيد
term-disaster = كارثة
term-natural-1 = 1 طبيعية
term-natural-20 = 20 طبيعية
term-rolled = تم الرمي
term-regular = نجاح عادي
term-hard = نجاح صعب
term-extreme = نجاح فائق
term-special = نجاح خاص
term-raise = تفوّق
term-clean = بلا خلل
term-glitch = خلل
term-critical-glitch = خلل حرج
term-messy-critical = نجاح حرج فوضوي
term-bestial-failure = فشل وحشي
term-success-with-panic = نجاح مع ذعر
term-failure-with-panic = فشل مع ذعر
term-success-with-hope = نجاح مع أمل
term-success-with-fear = نجاح مع خوف
term-failure-with-hope = فشل مع أمل
term-failure-with-fear = فشل مع خوف
term-with-hope = مع أمل
term-with-fear = مع خوف
term-to-hit = رمية الإصابة
term-damage = الضرر

count-successes =
    { $count ->
        [1] نجاح واحد
        [2] نجاحان
        [zero] { $count } نجاح
        [one] { $count } نجاح
        [two] { $count } نجاح
        [few] { $count } نجاحات
        [many] { $count } نجاحًا
       *[other] { $count } نجاح
    }
count-net-successes =
    { $count ->
        [1] نجاح صافٍ واحد
        [2] نجاحان صافيان
        [zero] { $count } نجاح صافٍ
        [one] { $count } نجاح صافٍ
        [two] { $count } نجاح صافٍ
        [few] { $count } نجاحات صافية
        [many] { $count } نجاحًا صافيًا
       *[other] { $count } نجاح صافٍ
    }
count-hits =
    { $count ->
        [1] إصابة واحدة
        [2] إصابتان
        [zero] { $count } إصابة
        [one] { $count } إصابة
        [two] { $count } إصابة
        [few] { $count } إصابات
        [many] { $count } إصابة
       *[other] { $count } إصابة
    }
count-wounds =
    { $count ->
        [1] جرح واحد
        [2] جرحان
        [zero] { $count } جرح
        [one] { $count } جرح
        [two] { $count } جرح
        [few] { $count } جروح
        [many] { $count } جرحًا
       *[other] { $count } جرح
    }
count-damage = الضرر { $count }
count-to-hit = { $count } للإصابة
count-degrees-of-success =
    { $count ->
        [1] درجة نجاح واحدة
        [2] درجتا نجاح
        [zero] { $count } درجة نجاح
        [one] { $count } درجة نجاح
        [two] { $count } درجة نجاح
        [few] { $count } درجات نجاح
        [many] { $count } درجة نجاح
       *[other] { $count } درجة نجاح
    }
count-degrees-of-failure =
    { $count ->
        [1] درجة فشل واحدة
        [2] درجتا فشل
        [zero] { $count } درجة فشل
        [one] { $count } درجة فشل
        [two] { $count } درجة فشل
        [few] { $count } درجات فشل
        [many] { $count } درجة فشل
       *[other] { $count } درجة فشل
    }
unit-successes = النجاحات
unit-net-successes = النجاحات الصافية
unit-hits = الإصابات
