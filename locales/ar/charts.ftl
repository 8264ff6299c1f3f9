### Charts.
### Model-translated.

chart-each-range = احتمال كل نطاق
chart-each-total = احتمال كل مجموع
chart-at-least = احتمال كل مجموع أو أكثر
chart-at-most = احتمال كل مجموع أو أقل
chart-band-note = بالصدفة وحدها، يخرج نحو عمود من كل 20 عن نطاقه المعتاد.
chart-counted-totals = مرات ظهور كل مجموع
chart-counted-faces = مرات ظهور كل وجه
chart-counted-outcomes = مرات ظهور كل نتيجة
chart-gaps = الفجوات بين المجاميع لا تتبع مقياس الرسم.
chart-grouped = جُمعت في نطاقات عرضها { $width }.
chart-steps = بخطوات مقدارها { $width }.
chart-cropped = الرسم مقصوص: لا يظهر { $share }.
chart-legend-rolled = ما ظهر
chart-usual-limit = الحد المعتاد
chart-usual-range = النطاق المعتاد
chart-times-rolled = مرات الظهور
chart-expected = المتوقع
chart-line-rolled = { $name }، ظهر { $totals }
chart-rolled = ظهر { $totals }
chart-others = { $count } أخرى
chart-outcome = النتيجة { $number }
chart-symbol = الرمز { $number }
chart-success = احتمال النجاح
chart-each-outcome = احتمال كل نتيجة
chart-simulated =
    محاكاة من { $trials ->
        [zero] { $trials } تجربة
        [one] تجربة واحدة
        [two] تجربتين
        [few] { $trials } تجارب
        [many] { $trials } تجربة
       *[other] { $trials } تجربة
    }.
chart-partly-simulated =
    يتضمن محاكاة من { $trials ->
        [zero] { $trials } تجربة
        [one] تجربة واحدة
        [two] تجربتين
        [few] { $trials } تجارب
        [many] { $trials } تجربة
       *[other] { $trials } تجربة
    }.
chart-a-rule = قاعدة

alt-opening = رسم بياني عنوانه { $title }. { $measure }.
alt-range = نطاقه { $range }.
alt-row = { $name }: { $amounts }.
alt-highlighted = الجزء المميَّز: { $legend }.
alt-usual = الأعمدة الواقعة في نطاقها المعتاد: { $usual } من { $all }.
alt-marks =
    { $count ->
        [zero] لا رميات محددة
        [one] رمية محددة
        [two] رميتان محددتان
        [few] رميات محددة
        [many] رميات محددة
       *[other] رميات محددة
    } عند { $places }.
alt-level = الرسم مستوٍ.
alt-named-level = رسم { $name } مستوٍ.
alt-peak = موضع ذروته: { $place }، وقيمتها { $amount }.
alt-named-peak = موضع ذروة { $name } هو { $place }، وقيمتها { $amount }.
