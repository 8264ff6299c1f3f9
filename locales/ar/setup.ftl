### Characters, settings, autocomplete and macros.
### Model-translated.

character-created = أنت الآن ترمي هنا بشخصية { $name }.
character-macros = صار `/macro save` يحفظ لهذه الشخصية، كما في `/macro save name:init dice:3`.
character-resumed = أنت ترمي هنا بشخصية { $name }، وبماكرواتها.
character-left = لم تعد ترمي هنا بشخصية { $name }. للعودة إليها استخدم `/character use`.
character-deleted = حُذفت شخصية { $name }. يبقى الاسم على الرميات في السجل.
character-file =
    في الملف ماكروات الشخصية ({ $count ->
        [zero] { $count } ماكرو
        [one] ماكرو واحد
        [two] ماكروان
        [few] { $count } ماكروات
        [many] { $count } ماكرو
       *[other] { $count } ماكرو
    })، ويمكن استيرادها بالأمر `/macro import`.
character-none-yet = لا شخصيات بعد. جرّب `/character use name:Mira`.
character-in-use = مستخدَمة هنا
character-list = شخصياتك
character-unknown = ليست لك شخصية اسمها «{ $name }». تجد شخصياتك كلها في `/character list`.
character-bad-name =
    طول اسم الشخصية من حرف واحد إلى { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
character-full =
    لديك { $most ->
        [zero] { $most } شخصية
        [one] شخصية واحدة
        [two] شخصيتان
        [few] { $most } شخصيات
        [many] { $most } شخصية
       *[other] { $most } شخصية
    }، وهذا هو الحد الأقصى. أفسح مكانًا بالأمر `/character delete`.
character-none-in-use = أنت لا تلعب بأي شخصية هنا. اختر واحدة بالأمر `/character use`.

settings-title = إعدادات الخادم
settings-saved = حُفظت الإعدادات
settings-gm-role = `gm_role` { $role }. يحق لهذه الرتبة بدء جلسات اللعب وتغيير ماكروات الخادم.
settings-no-gm-role = `gm_role` غير محدد. يحق لأي شخص بدء جلسة لعب.
settings-keep-days =
    `keep_days` **{ $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }**. تُمحى الرميات الأقدم نهائيًا، في غضون ساعة.
settings-no-keep-days = `keep_days` غير محدد. تبقى الرميات حتى يمحوها أحد.
settings-language = `language` **{ $name }**. كل الردود هنا بهذه اللغة. هذه الترجمة من إعداد نموذج ذكاء اصطناعي.
settings-no-language = `language` غير محدد. الردود العلنية تتبع لغة الخادم، والخاصة تتبع لغة قارئها.
settings-clearing = لإلغاء أحدها: { $values }.
settings-days-out-of-range = يجب أن يكون `keep_days` من 1 إلى { $most }، أو 0 للحفظ بلا حد.
settings-managers-only = تتطلب إعدادات الخادم إذن «إدارة الخادم».

choice-advantage = أفضلية، `2d20kh1`
choice-disadvantage = عائق، `2d20kl1`
choice-ability-scores = درجات القدرات، `6x4d6dl1`
choice-addition = آخر رمية لك { $terms }
choice-group = بماكروات كل لاعب
choice-recent = رُمي مؤخرًا

macro-replaced =
    { $owner ->
        [character] استُبدل ماكرو شخصيتك `{ $name }`:
        [server] استُبدل ماكرو هذا الخادم `{ $name }`:
       *[user] استُبدل الماكرو الخاص بك `{ $name }`:
    }
macro-saved =
    { $owner ->
        [character] حُفظ لشخصيتك الماكرو `{ $name }`:
        [server] حُفظ لهذا الخادم الماكرو `{ $name }`:
       *[user] حُفظ لك الماكرو `{ $name }`:
    }
macro-usage = استخدمه هكذا: `/roll { $call }` أو `/odds { $call }`.
macro-table =
    جدول من { $count ->
        [zero] { $count } بند
        [one] بند واحد
        [two] بندين
        [few] { $count } بنود
        [many] { $count } بندًا
       *[other] { $count } بند
    }، `{ $text }`
macro-list =
    { $owner ->
        [character] ماكروات شخصيتك
        [server] ماكروات هذا الخادم
       *[user] ماكرواتك
    }
macro-hidden =
    { $owner ->
        [character] (يُستخدم ماكرو شخصيتك بدلًا منه)
       *[user] (يُستخدم الماكرو الخاص بك بدلًا منه)
    }
macro-list-in-file =
    في الملف { $count ->
        [zero] { $count } ماكرو
        [one] ماكرو واحد
        [two] ماكروان
        [few] { $count } ماكروات
        [many] { $count } ماكرو
       *[other] { $count } ماكرو
    }.
macro-deleted-long =
    { $owner ->
        [character] حُذف ماكرو شخصيتك `{ $name }`. يستعيده `/macro import` من هذا الملف.
        [server] حُذف ماكرو هذا الخادم `{ $name }`. يستعيده `/macro import` من هذا الملف.
       *[user] حُذف الماكرو الخاص بك `{ $name }`. يستعيده `/macro import` من هذا الملف.
    }
macro-deleted =
    { $owner ->
        [character] حُذف ماكرو شخصيتك `{ $name }`، وكان `{ $text }`.
        [server] حُذف ماكرو هذا الخادم `{ $name }`، وكان `{ $text }`.
       *[user] حُذف الماكرو الخاص بك `{ $name }`، وكان `{ $text }`.
    }
macro-deleted-breaks = من دونه لا يمكن رمي ما يلي: { $names }.
macro-unknown =
    { $owner ->
        [character] ليس لشخصيتك ماكرو اسمه `{ $name }`. تجد الماكروات كلها في `/macro list`.
        [server] ليس لهذا الخادم ماكرو اسمه `{ $name }`. تجد الماكروات كلها في `/macro list`.
       *[user] ليس لك ماكرو اسمه `{ $name }`. تجد الماكروات كلها في `/macro list`.
    }
macro-full =
    لم يُحفظ. { $owner ->
        [character] لدى شخصيتك
        [server] لدى هذا الخادم
       *[user] لديك
    } { $most ->
        [zero] { $most } ماكرو
        [one] ماكرو واحد
        [two] ماكروان
        [few] { $most } ماكروات
        [many] { $most } ماكرو
       *[other] { $most } ماكرو
    }، وهذا هو الحد الأقصى. أفسح مكانًا بالأمر `/macro delete`.
macro-name-malformed = اسم الماكرو كلمة واحدة تبدأ بحرف، وتتكون من حروف أو أرقام أو شرطات سفلية، ولا يزيد طولها على { $most }، مثل `sneak_attack`. وتليه المعاملات بين قوسين، كما في `move(m=0)`.
macro-name-too-long =
    يجب ألا يزيد اسم الماكرو مع معاملاته على { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
macro-name-reserved = يُقرأ `{ $name }` على أنه صيغة نرد، فلا يصلح اسمًا لماكرو. جرّب `my_{ $name }`.
macro-needs-role = تغيير ماكروات الخادم مقصور على من لديهم إذن «إدارة الخادم» أو رتبة { $role }. لماكرو خاص بك اترك `scope` فارغًا.
macro-managers-only = تغيير ماكروات الخادم مقصور على من لديهم إذن «إدارة الخادم». لماكرو خاص بك اترك `scope` فارغًا.
macro-none-yet = لا ماكروات بعد. جرّب `/macro save name:sword dice:1d8+3`.
form-macro = حفظ ماكرو
form-character-macro = حفظ ماكرو لشخصيتك
form-server-macro = حفظ ماكرو لهذا الخادم
form-macro-name = الاسم، مع المعاملات إن وُجدت
form-macro-text = نرد أو قاعدة أو جدول
hint-table = أو كلمة `table` ثم بند في كل سطر
button-edit = تحرير
macro-is-it-a-table = **هل هذا جدول عشوائي، في كل سطر منه بند؟** إن كان نردًا ففيه خطأ.
button-save-as-table = احفظه جدولًا
macro-typed = تجد ما كتبته في الملف.
macro-draft-gone = انتهت مهلة هذه المسودة. شغّل `/macro save` مجددًا.
macro-not-opened = تعذّر فتح النموذج. حاول مجددًا بعد قليل.

import-nothing = لم يُستورد شيء.
macros-exported =
    في الملف { $owner ->
        [character] ماكروات شخصيتك
        [server] ماكروات هذا الخادم
       *[user] ماكرواتك
    }: { $count ->
        [zero] { $count } ماكرو
        [one] ماكرو واحد
        [two] ماكروان
        [few] { $count } ماكروات
        [many] { $count } ماكرو
       *[other] { $count } ماكرو
    }.
macros-exported-large = يقرأ `/macro import` حتى { $most } كيبيبايت في المرة الواحدة، فقسّم الملف أولًا.
macros-exported-tip = حرّره كما تشاء، واستورده بالأمر `/macro import`.
import-question =
    { $owner ->
        [character] هل تريد استبدال { $count } من ماكروات شخصيتك؟
        [server] هل تريد استبدال { $count } من ماكروات هذا الخادم؟
       *[user] هل تريد استبدال { $count } من ماكرواتك؟
    }
import-would-replace = ما سيُستبدل: { $names }.
import-would-add = ما سيُضاف: { $names }.
import-would-break = ما سيتعذر رميه بعدها: { $names }.
import-not-yet = لم يتغير شيء بعد. يعطيك `/macro export` نسخة من الماكروات القديمة.
button-import = استيراد واستبدال
import-replaced = ما استُبدل: { $names }.
import-added = ما أُضيف: { $names }.
import-broke = ما لم يعد رميه ممكنًا: { $names }.
import-done =
    { $owner ->
        [character] تم الاستيراد إلى ماكروات شخصيتك.
        [server] تم الاستيراد إلى ماكروات هذا الخادم.
       *[user] تم الاستيراد إلى ماكرواتك.
    }
import-same =
    ما كان مطابقًا أصلًا: { $count ->
        [zero] { $count } ماكرو
        [one] ماكرو واحد
        [two] ماكروان
        [few] { $count } ماكروات
        [many] { $count } ماكرو
       *[other] { $count } ماكرو
    }.
import-not-text = هذا ليس نصًا بترميز UTF-8. احفظ الملف مجددًا بهذا الترميز.
import-no-heading = ينقص هنا عنوان مثل `[macro sword]`. أما التعليق فيبدأ بعلامة `//`.
import-bad-setting = لا يلي العنوانَ إلا إعدادات مثل `dialect=roll20` و`edition=2`. ويُكتب النرد في السطر التالي.
import-bad-dialect = لا توجد لهجة بهذا الاسم. اللهجات هي { $dialects }.
import-bad-edition = هذا الإصدار من Oddsmith لا يعرف هذه الطبعة من الصيغة.
import-repeated = ورد الماكرو `{ $name }` في الملف مرتين. احذف أحدهما أو غيّر اسمه.
import-too-many =
    يجب ألا يزيد ما في الملف على { $most ->
        [zero] { $most } ماكرو
        [one] ماكرو واحد
        [two] ماكروين
        [few] { $most } ماكروات
        [many] { $most } ماكرو
       *[other] { $most } ماكرو
    }.
import-too-large = أقصى حجم لملف الماكروات { $most } كيبيبايت، وهذا الملف أكبر.
import-no-room =
    { $owner ->
        [character] بهذا ستتجاوز ماكروات شخصيتك الحد الأقصى، وهو { $most }. اختصر الملف، أو أفسح مكانًا بالأمر `/macro delete`.
        [server] بهذا ستتجاوز ماكروات هذا الخادم الحد الأقصى، وهو { $most }. اختصر الملف، أو أفسح مكانًا بالأمر `/macro delete`.
       *[user] بهذا ستتجاوز ماكرواتك الحد الأقصى، وهو { $most }. اختصر الملف، أو أفسح مكانًا بالأمر `/macro delete`.
    }
import-empty = لا ماكروات في هذا الملف. يحتاج كل ماكرو إلى عنوان مثل `[macro sword]`، وتحته نرده.
import-expired = انتهت مهلة هذا الاستيراد. شغّل `/macro import` مجددًا.
