### /fairness and /verify.
### Model-translated.

verdict-table-odds = يبلغ النرد النزيه هذا الحد في طاولة واحدة على الأكثر من كل { $one_in }، مهما كررت الفحص.
verdict-die-odds = يبلغ هذا الحد نرد نزيه واحد على الأكثر من كل { $one_in }، مهما كررت الفحص.
verdict-no-dice-meaning = أفحص كل نرد علني عدد أوجهه من 2 إلى 100، ولم يُرمَ شيء من ذلك هنا.
verdict-keep-rolling = واصلوا الرمي.
verdict-table-suspect = خصوصًا في { $die }: { $bias }.
verdict-die-suspect = ما يلفت النظر: { $bias }.
verdict-brief-suspect = **{ $verdict }**، خصوصًا في { $die }: { $bias }.
verdict-brief = **{ $verdict }**.
verdict-no-dice = لا نرد أفحصه بعد
verdict-table-no-sign =
    لا علامة على انحياز في { $count ->
        [zero] { $count } نرد
        [one] نرد واحد
        [two] نردين
        [few] { $count } أحجار نرد
        [many] { $count } نردًا
       *[other] { $count } نرد
    }
verdict-die-no-sign =
    لا علامة على انحياز في { $count ->
        [zero] { $count } رمية
        [one] رمية واحدة
        [two] رميتين
        [few] { $count } رميات
        [many] { $count } رمية
       *[other] { $count } رمية
    }
verdict-table-unusual =
    شيء غير معتاد في { $count ->
        [zero] { $count } نرد
        [one] نرد واحد
        [two] نردين
        [few] { $count } أحجار نرد
        [many] { $count } نردًا
       *[other] { $count } نرد
    }
verdict-die-unusual =
    شيء غير معتاد في { $count ->
        [zero] { $count } رمية
        [one] رمية واحدة
        [two] رميتين
        [few] { $count } رميات
        [many] { $count } رمية
       *[other] { $count } رمية
    }
verdict-table-evidence =
    أدلة على انحياز في { $count ->
        [zero] { $count } نرد
        [one] نرد واحد
        [two] نردين
        [few] { $count } أحجار نرد
        [many] { $count } نردًا
       *[other] { $count } نرد
    }
verdict-die-evidence =
    أدلة على انحياز في { $count ->
        [zero] { $count } رمية
        [one] رمية واحدة
        [two] رميتين
        [few] { $count } رميات
        [many] { $count } رمية
       *[other] { $count } رمية
    }
verdict-too-few =
    لكشف نرد { $die } يظهر فيه الوجه { $face } ضعف ما ينبغي، أحتاج إلى نحو { $need ->
        [zero] { $need } سحبة
        [one] سحبة واحدة
        [two] سحبتين
        [few] { $need } سحبات
        [many] { $need } سحبة
       *[other] { $need } سحبة
    } من { $die }. لديكم { $have }، وبقي نحو { $more }.
verdict-enough =
    يكفي عادةً نحو { $need ->
        [zero] { $need } سحبة
        [one] سحبة واحدة
        [two] سحبتين
        [few] { $need } سحبات
        [many] { $need } سحبة
       *[other] { $need } سحبة
    } من { $die } لكشف نرد يظهر فيه الوجه { $face } ضعف ما ينبغي، ولديكم { $have }. أما الانحياز الأخف فيحتاج إلى أكثر.
bias-face =
    الوجه { $face } ظهر { $times } في { $count ->
        [zero] { $count } سحبة
        [one] سحبة واحدة
        [two] سحبتين
        [few] { $count } سحبات
        [many] { $count } سحبة
       *[other] { $count } سحبة
    }، والمتوقع نحو { $expected }
bias-lean =
    متوسط { $count ->
        [zero] { $count } سحبة
        [one] سحبة واحدة
        [two] سحبتين
        [few] { $count } سحبات
        [many] { $count } سحبة
       *[other] { $count } سحبة
    } هو { $mean }، والمتوقع { $expected }

fairness-player-in-session = { $player } في الجلسة { $session }
fairness-session = الجلسة { $session }
fairness-empty-part =
    { $whole ->
        [campaign] الحكم يشمل الحملة كلها دائمًا. ما يلي يخص { $part } فقط: لا نرد أعرضه.
       *[channel] الحكم يشمل القناة كلها دائمًا. ما يلي يخص { $part } فقط: لا نرد أعرضه.
    }
fairness-part =
    { $whole ->
        [campaign] الحكم يشمل الحملة كلها دائمًا. ما يلي يخص { $part } فقط:
       *[channel] الحكم يشمل القناة كلها دائمًا. ما يلي يخص { $part } فقط:
    }
fairness-small-print = يُحتسب كل نرد علني، حتى المُسقَط والمُعاد رميه. الحظ لا يثبت شيئًا.
fairness-die = النرد
fairness-drawn = السحبات
fairness-average = المتوسط
fairness-par = المتوقع
fairness-to-go = الباقي
fairness-more-sizes =
    وهناك { $count ->
        [zero] { $count } نوع
        [one] نوع آخر
        [two] نوعان آخران
        [few] { $count } أنواع أخرى
        [many] { $count } نوعًا آخر
       *[other] { $count } نوع آخر
    } بسحبات أقل.
fairness-naturals =
    في { $count ->
        [zero] { $count } سحبة
        [one] سحبة واحدة
        [two] سحبتين
        [few] { $count } سحبات
        [many] { $count } سحبة
       *[other] { $count } سحبة
    } من `d20`، الوجه 20 ظهر { $twenties } والوجه 1 ظهر { $ones }. المتوقع نحو { $expected } لكل منهما.

luck-heading = **الحظ** (مدى ارتفاع الرميات، والمتوقع 50%)
luck-player =
    { $player } { $luck } في { $count ->
        [zero] { $count } رمية
        [one] رمية واحدة
        [two] رميتين
        [few] { $count } رميات
        [many] { $count } رمية
       *[other] { $count } رمية
    }
luck-more-players =
    وهناك { $count ->
        [zero] { $count } لاعب
        [one] لاعب آخر
        [two] لاعبان آخران
        [few] { $count } لاعبين آخرين
        [many] { $count } لاعبًا آخر
       *[other] { $count } لاعب آخر
    } برميات أقل.
luck-low = جاءت رميات { $player } منخفضة. ينخفض النرد النزيه إلى هذا الحد { $often }.
luck-high = جاءت رميات { $player } مرتفعة. يرتفع النرد النزيه إلى هذا الحد { $often }.
luck-lowest =
    رميات { $player } هي الأدنى. على طاولة نزيهة من { $players ->
        [zero] { $players } لاعب
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    }، تنخفض رميات أحد اللاعبين إلى هذا الحد { $often }.
luck-highest =
    رميات { $player } هي الأعلى. على طاولة نزيهة من { $players ->
        [zero] { $players } لاعب
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    }، ترتفع رميات أحد اللاعبين إلى هذا الحد { $often }.
luck-run-at-table =
    ظهر الوجه { $face } عند { $player } { $length ->
        [zero] { $length } مرة
        [one] مرة واحدة
        [two] مرتين متتاليتين
        [few] { $length } مرات متتالية
        [many] { $length } مرة متتالية
       *[other] { $length } مرة متتالية
    }. خلال { $draws ->
        [zero] { $draws } سحبة
        [one] سحبة واحدة
        [two] سحبتين
        [few] { $draws } سحبات
        [many] { $draws } سحبة
       *[other] { $draws } سحبة
    } من `d20` يحدث ذلك { $often }، ويحدث لأحد اللاعبين هنا { $to_anyone }.
luck-run =
    ظهر الوجه { $face } عند { $player } { $length ->
        [zero] { $length } مرة
        [one] مرة واحدة
        [two] مرتين متتاليتين
        [few] { $length } مرات متتالية
        [many] { $length } مرة متتالية
       *[other] { $length } مرة متتالية
    }. خلال { $draws ->
        [zero] { $draws } سحبة
        [one] سحبة واحدة
        [two] سحبتين
        [few] { $draws } سحبات
        [many] { $draws } سحبة
       *[other] { $draws } سحبة
    } من `d20` يحدث ذلك { $often }.
often-always = في كل مرة تقريبًا
often-mostly = في أكثر من نصف المرات
often-less-than = أقل من مرة من كل { $tries }
often-about = نحو مرة من كل { $tries }

sheet-average = المتوسط { $mean }، والمتوقع { $par }.
sheet-read =
    قرأت { $count ->
        [zero] { $count } وجه
        [one] وجهًا واحدًا
        [two] وجهين
        [few] { $count } أوجه
        [many] { $count } وجهًا
       *[other] { $count } وجه
    }.
sheet-read-column =
    قرأت { $count ->
        [zero] { $count } وجه
        [one] وجهًا واحدًا
        [two] وجهين
        [few] { $count } أوجه
        [many] { $count } وجهًا
       *[other] { $count } وجه
    } من العمود { $columns }.
sheet-read-columns =
    قرأت { $count ->
        [zero] { $count } وجه
        [one] وجهًا واحدًا
        [two] وجهين
        [few] { $count } أوجه
        [many] { $count } وجهًا
       *[other] { $count } وجه
    } من الأعمدة { $columns }.
sheet-skipped =
    تخطيت { $count ->
        [zero] الأسطر
        [one] السطر
        [two] السطرين
        [few] الأسطر
        [many] الأسطر
       *[other] الأسطر
    } { $lines }.
sheet-unsure = هناك عدد واحد لكل وجه. إن كانت الأعداد مرات ظهور كل وجه، فأضف `{ $counts }`.
sheet-tally = قرأت الأعداد على أنها مرات ظهور كل وجه.
sheet-tens-die = كل الأعداد من مضاعفات العشرة، لذا قرأتها على أنها نرد عشرات، أي `d10`.
sheet-one-size = قرأت صفوف { $die } فقط، بحسب العمود { $heading }.
sheet-choose = حدّد أرقام الأعمدة أو عناوينها في `{ $column }`، وافصل بينها بالفاصلة `,`.
sheet-not-text =
    { $kind ->
        [workbook] يبدو هذا مصنف جداول أو أرشيفًا، لا نصًا عاديًا. احفظه بتنسيق CSV وحاول مجددًا.
        [pdf] يبدو هذا ملف PDF، لا نصًا عاديًا. احفظه بتنسيق CSV وحاول مجددًا.
        [picture] يبدو هذا الملف صورة، لا نصًا عاديًا. احفظه بتنسيق CSV وحاول مجددًا.
       *[binary] يبدو هذا ملفًا ثنائيًا، لا نصًا عاديًا. احفظه بتنسيق CSV وحاول مجددًا.
    }
sheet-no-faces = لم أجد أي أوجه. اكتبها هكذا: `17 3 20`، أو وجهًا في كل سطر.
sheet-not-a-face = السطر { $line } فيه «{ $text }»، لكن أوجه { $die } من 1 إلى { $sides }.
sheet-not-a-tally =
    يتكون جدول تكرارات { $die } من { $sides ->
        [zero] { $sides } عدد صحيح
        [one] عدد صحيح واحد
        [two] عددين صحيحين
        [few] { $sides } أعداد صحيحة
        [many] { $sides } عددًا صحيحًا
       *[other] { $sides } عدد صحيح
    }، أو من صفوف في كل منها وجه ومرات ظهوره. اكتب 1200 بدل 1,200.
sheet-unclosed-quote = في السطر { $line } علامة اقتباس لم تُغلق.
sheet-like-a-tally = يبدو هذا جدول تكرارات. إن كانت الأعداد مرات ظهور كل وجه، فأضف `{ $counts }`.
sheet-tally-or-faces = يبدو هذا جدول تكرارات. إن كانت الأعداد مرات ظهور كل وجه، فأضف `{ $counts }`، وإن كانت هي الأوجه، فأضف `{ $faces }`.
sheet-doubtful-column = هذا العمود وحده قد يحوي الأوجه، وربما كان شيئًا آخر: { $columns }.
sheet-which-column = أي عمود يحوي الأوجه؟ { $columns }.
sheet-no-column = لا عمود يحوي أوجه { $die }.
sheet-no-such-column = لا عمود كهذا يحوي أوجهًا. هذه قد تحويها: { $columns }.
sheet-no-such-rows = لا يوجد { $die } في أي من الصفوف المطلوبة. اختر الصفوف بعنوان وخلية، كما في `{ $rows }`.
sheet-zero = اكتب { $sides } مكان الصفر.
sheet-from-zero = يبدو أن الأعداد تبدأ من 0، فأضف 1 إلى كل منها.
sheet-too-high = تصل الأعداد إلى { $highest }، فربما كانت مجاميع أو مرات ظهور أو أوجه نرد آخر.
sheet-bad-size = يجب أن يكون عدد أوجه `die` من 2 إلى 100. اكتبه هكذا: `d20` أو `20`.
sheet-incomplete = لفحص نرد تملكه، حدّد `die` ومعه إما `faces` وإما `file`، دون لاعب أو جلسة، كما في `/fairness die:d20 faces:17 3 20`. ولنرد في سجل هذه القناة استخدم `/history dice:d20`.

verify-another-host = قد يكذب البوت بشأن إثباتاته. التحقق الأقوى يكون بنسخة Oddsmith عند مستضيف آخر، أو بسطر الأوامر على حاسوبك.
verify-both-agree = الإثبات يوافق التعهد ورؤوس السلسلة التي أدخلتها.
verify-commitment-agrees = التعهد هو الذي أدخلته. قارن رأس السلسلة أيضًا بما في ديسكورد.
verify-heads-agree = تمر السلسلة بالرؤوس التي أدخلتها. قارن التعهد أيضًا بما في ديسكورد.
verify-compare = قارن التعهد ورأس السلسلة بما نُشر في ديسكورد.
verify-holds =
    الإثبات صحيح: تحققت من { $count ->
        [zero] { $count } قيد
        [one] قيد واحد
        [two] قيدين
        [few] { $count } قيود
        [many] { $count } قيدًا
       *[other] { $count } قيد
    }
verify-withheld =
    ما حُجب بعد المحو أو انتهاء مدة الحفظ، ولم أتحقق منه: { $count ->
        [zero] { $count } قيد
        [one] قيد واحد
        [two] قيدان
        [few] { $count } قيود
        [many] { $count } قيدًا
       *[other] { $count } قيد
    }.
verify-record = يضم القيد كل ما رماه أمر واحد أو زر واحد.
verify-channel = القناة: { $id }
verify-commitment = التعهد: { $hash }
verify-head = رأس السلسلة: { $hash }
verify-fails = الإثبات غير صحيح
verify-unreadable = لا أستطيع قراءة هذا الملف: { $english }.
verify-which-file = أرفق الملف الذي نشره `/session end`. الإثبات المقسّم إلى أجزاء يحتاج إلى `oddsmith verify`.
verify-bad-hash = «{ $typed }» ليس تعهدًا ولا رأس سلسلة. الصق من 8 إلى 64 من خاناته الست عشرية.
fault-seed = البذرة والقناة لا تعطيان التعهد، لذا لم تثبت صحة أي رمية.
fault-missing-last = الرمية { $roll } مفقودة من النهاية.
fault-missing = الرمية { $roll } مفقودة: كانت قبل ما صار الآن الرمية { $other }.
fault-head = الرميات لا تؤدي إلى رأس السلسلة المذكور: إما أن رمية حُذفت أو أُضيفت أو غُيّرت، وإما أن الرأس غُيّر. ولا شيء في هذا الملف يبيّن أي ذلك حدث.
fault-other-commitment = التعهد في الملف ليس هو الذي أدخلته.
fault-other-chain = سلسلة الملف لا تمر أبدًا بالرأس { $head }.
fault-draw = { $face } على { $die }
fault-no-draw = لا شيء
fault-text = تتعذر إعادة تنفيذ الرمية { $roll }. { $english }
fault-wrong-draw = السحبة { $number } في الرمية { $roll } مسجلة على أنها { $listed }، لكن ما تعطيه البذرة هو { $drawn }.
fault-total = مجموع الرمية { $roll } خاطئ: نردها يعطي { $total }.
fault-held = الرمية { $roll } تُبقي على نرد لم يكن لدى لاعبها من الرمية { $other }.
fault-repeats = الرمية { $roll } تكرار للرمية { $other }.
fault-misplaced = الرمية { $roll } واقعة في مكان الرمية { $other }.
fault-added = الرمية { $roll } ليست في السلسلة، بل أُضيفت.
fault-changed = الرمية { $roll } تخالف ما سجلته السلسلة: غُيّر صاحبها أو تفصيل آخر فيها.
fault-withheld-roll = { $position } (محجوبة)
verify-too-much = هذا الإثبات أكبر من أن أتحقق منه هنا، فلا حكم بعدُ بصحته ولا ببطلانه. الأمر `oddsmith verify` على حاسوب يقبل أي إثبات.
