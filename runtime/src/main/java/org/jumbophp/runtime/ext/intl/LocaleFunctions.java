package org.jumbophp.runtime.ext.intl;

import com.ibm.icu.util.ULocale;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** {@code Locale}. */
@BuiltinClass(value = "Locale", tentative = true)
public final class LocaleFunctions {
    @Constant
    static final int ACTUAL_LOCALE = 0;

    @Constant
    static final int VALID_LOCALE = 1;

    @Constant
    static final String LANG_TAG = "language";

    @Constant
    static final String EXTLANG_TAG = "extlang";

    @Constant
    static final String SCRIPT_TAG = "script";

    @Constant
    static final String REGION_TAG = "region";

    @Constant
    static final String VARIANT_TAG = "variant";

    @Constant
    static final String GRANDFATHERED_LANG_TAG = "grandfathered";

    @Constant
    static final String PRIVATE_TAG = "private";

    private LocaleFunctions() {}

    static ULocale of(@Nullable String name) {
        return new ULocale(name == null || name.isEmpty() ? getDefault() : name);
    }

    @Method
    @Builtin("locale_get_default")
    static String getDefault() {
        String name = Request.current().core.string("intl.default_locale");
        return name.isEmpty() ? "en_US_POSIX" : name;
    }

    @Method(returns = "true")
    @Builtin(value = "locale_set_default", returns = "true")
    static void setDefault(String locale) {
        Request.current().core.set("intl.default_locale", locale);
    }

    @Method
    @Builtin("locale_get_primary_language")
    static @Nullable String getPrimaryLanguage(String locale) {
        return of(locale).getLanguage();
    }

    @Method
    @Builtin("locale_get_script")
    static @Nullable String getScript(String locale) {
        return of(locale).getScript();
    }

    @Method
    @Builtin("locale_get_region")
    static @Nullable String getRegion(String locale) {
        return of(locale).getCountry();
    }

    @Method
    @Builtin("locale_canonicalize")
    static @Nullable String canonicalize(String locale) {
        return ULocale.canonicalize(locale.isEmpty() ? getDefault() : locale);
    }

    @Method(returns = "string|false")
    @Builtin(value = "locale_get_display_name", returns = "string|false")
    static PhpString getDisplayName(String locale, @Named("displayLocale") @Default("null") @Nullable String shownIn) {
        return PhpString.ofUtf8(of(locale).getDisplayName(of(shownIn)));
    }

    @Method(returns = "string|false")
    @Builtin(value = "locale_get_display_language", returns = "string|false")
    static PhpString getDisplayLanguage(
            String locale, @Named("displayLocale") @Default("null") @Nullable String shownIn) {
        return PhpString.ofUtf8(of(locale).getDisplayLanguage(of(shownIn)));
    }

    @Method(returns = "string|false")
    @Builtin(value = "locale_get_display_region", returns = "string|false")
    static PhpString getDisplayRegion(
            String locale, @Named("displayLocale") @Default("null") @Nullable String shownIn) {
        return PhpString.ofUtf8(of(locale).getDisplayCountry(of(shownIn)));
    }

    @Method
    @Builtin("locale_parse")
    static @Nullable PhpArray parseLocale(String locale) {
        ULocale parsed = of(locale);
        List<String> keys = List.of(LANG_TAG, SCRIPT_TAG, REGION_TAG, VARIANT_TAG + "0");
        List<String> values =
                List.of(parsed.getLanguage(), parsed.getScript(), parsed.getCountry(), parsed.getVariant());
        PhpArray parts = new PhpArray();
        for (int i = 0; i < keys.size(); i++) {
            if (!values.get(i).isEmpty()) {
                parts.put(keys.get(i), PhpString.of(values.get(i)));
            }
        }
        return parts;
    }

    @Method(returns = "string|false")
    @Builtin(value = "locale_compose", returns = "string|false")
    static @Nullable String composeLocale(PhpArray subtags) {
        if (subtags.get(LANG_TAG) == null && !subtags.isEmpty()) {
            throw Errors.argumentError(1, "must contain a \"language\" key");
        }
        List<String> parts = List.of(LANG_TAG, SCRIPT_TAG, REGION_TAG, VARIANT_TAG, VARIANT_TAG + "0").stream()
                .map(key -> Convert.toName(subtags.get(key)))
                .filter(part -> !part.isEmpty())
                .toList();
        return parts.isEmpty() ? null : String.join("_", parts);
    }

    @Method(returns = "string|false")
    @Builtin(value = "locale_accept_from_http", returns = "string|false")
    static @Nullable String acceptFromHttp(String header) {
        ULocale best = ULocale.acceptLanguage(header, null);
        return best == null ? null : best.getName();
    }

    @Method(tentative = false)
    @Builtin("locale_is_right_to_left")
    static boolean isRightToLeft(String locale) {
        return of(locale).isRightToLeft();
    }
}
