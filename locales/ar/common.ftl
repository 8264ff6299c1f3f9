### Words that many replies share, and what the bot says when it is at fault.
### Model-translated.

language-name = العربية
language-direction = rtl
language-locales = ar
list-separator = ،{" "}
one-in = 1 من كل { $tries }
percent-sign = %
from-to = من { $from } إلى { $to }
about = نحو { $figure }
titled = { $title }: { $text }
in-quotes = «{ $words }»
and-more = { $list } و{ $count } أخرى
count-rolls =
    { $count ->
        [zero] { $count } رمية
        [one] رمية واحدة
        [two] رميتان
        [few] { $count } رميات
        [many] { $count } رمية
       *[other] { $count } رمية
    }
count-dice =
    { $count ->
        [zero] { $count } نرد
        [one] نرد واحد
        [two] نردان
        [few] { $count } أحجار نرد
        [many] { $count } نردًا
       *[other] { $count } نرد
    }
count-macros =
    { $count ->
        [zero] { $count } ماكرو
        [one] ماكرو واحد
        [two] ماكروان
        [few] { $count } ماكروات
        [many] { $count } ماكرو
       *[other] { $count } ماكرو
    }
count-times =
    { $count ->
        [zero] { $count } مرة
        [one] مرة واحدة
        [two] مرتين
        [few] { $count } مرات
        [many] { $count } مرة
       *[other] { $count } مرة
    }
as-character = { $player } بشخصية { $character }
button-confirm = تأكيد
button-cancel = إلغاء
line-number = السطر { $line }: { $problem }

failure-not-rolled = **لم أرمِ.** تعذّرت الكتابة في السجل، ولا أعرض رمية ليست فيه. حاول مجددًا بعد قليل.
failure-store-unavailable = **لم يُنفَّذ الأمر.** تعذّر الوصول إلى قاعدة بياناتي. حاول مجددًا بعد قليل.
failure-unconfirmed = **لا نتيجة.** توقفت قاعدة بياناتي عن الرد، فربما سُجّل طلبك وربما لا. راجع `/history` قبل أن تحاول مجددًا.
failure-no-entropy = **لم أرمِ.** تعذّر الحصول على أعداد عشوائية آمنة. حاول مجددًا بعد قليل.
failure-already-working = **طلب واحد في كل مرة.** ما زلت أعمل على طلبك السابق. حاول مجددًا حين ينتهي.
failure-busy = **أنا مشغول بحسابات كبيرة.** حاول مجددًا بعد دقيقة. الرمي ما زال متاحًا.
failure-too-large-to-keep = **لم أرمِ.** سيشغل هذا نحو ميغابايت من السجل. قلّل التكرار أو عدد النرد.
failure-unreadable = **لم يُنفَّذ الأمر.** أرسله إليّ ديسكورد بشكل لا أستطيع قراءته. أبلغ مستضيف البوت.
failure-perhaps-not-posted = **ربما أضاع ديسكورد إحدى رسائلي.** لكن الأمر نُفّذ.
failure-internal = **حدث خطأ عندي.** حاول مجددًا، وأبلغ مستضيف البوت إن تكرر.
failure-unknown = **لا أعرف هذا الأمر.** ربما هو من إصدار آخر مني. أعد تشغيل ديسكورد واكتب الأمر مجددًا.
failure-rate-limited = **أوامر أكثر من اللازم.** حاول مجددًا بعد { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }.
failure-overspent = **حان وقت استراحة.** استهلكت أوامرك الأخيرة جهدًا كبيرًا أو مساحة كبيرة. حاول مجددًا بعد { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }.
failure-not-posted = **رفض ديسكورد نشر ردّي.** لكن الأمر نُفّذ. قال ديسكورد: { $reason }
one-moment = لحظة…
shortened = … اختُصر لضيق المكان
files-left-out =
    تعذّر إرفاق { $count ->
        [zero] { $count } ملف هنا بسبب الحجم أو العدد
        [one] ملف هنا لكبر حجمه
        [two] ملفين هنا بسبب الحجم أو العدد
        [few] { $count } ملفات هنا بسبب الحجم أو العدد
        [many] { $count } ملفًا هنا بسبب الحجم أو العدد
       *[other] { $count } ملف هنا بسبب الحجم أو العدد
    }.
files-refused = رفض ديسكورد المرفق هنا.
words-refused = في النص كلمة يحظرها هذا الخادم، لذا لم أعرض التسميات والأسماء.
failure-file-too-large = أقرأ هنا ملفات حتى { $most } ميبيبايت، وهذا الملف أكبر.
failure-needs-server = هذا الأمر لا يعمل إلا في خادم.
failure-file-unreachable = تعذّر جلب الملف من ديسكورد. أرفقه مجددًا.
failure-question-gone = انتهت مهلة هذا السؤال. اكتب الأمر مجددًا.
