package org.jumbophp.runtime.ext.intl;

import com.ibm.icu.text.IDNA;
import com.ibm.icu.text.Normalizer2;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.Utf8;

/** {@code Normalizer}, and international domain names. */
@BuiltinClass(value = "Normalizer", tentative = true)
public final class Normalization {
    @Constant
    static final int FORM_D = 4;

    @Constant
    static final int NFD = 4;

    @Constant
    static final int FORM_KD = 8;

    @Constant
    static final int NFKD = 8;

    @Constant
    static final int FORM_C = 16;

    @Constant
    static final int NFC = 16;

    @Constant
    static final int FORM_KC = 32;

    @Constant
    static final int NFKC = 32;

    @Constant
    static final int FORM_KC_CF = 48;

    @Constant
    static final int NFKC_CF = 48;

    private Normalization() {}

    private static Normalizer2 of(long form) {
        return switch ((int) form) {
            case FORM_C -> Normalizer2.getNFCInstance();
            case FORM_D -> Normalizer2.getNFDInstance();
            case FORM_KC -> Normalizer2.getNFKCInstance();
            case FORM_KD -> Normalizer2.getNFKDInstance();
            case FORM_KC_CF -> Normalizer2.getNFKCCasefoldInstance();
            default -> throw Errors.argumentError(2, "must be a a valid normalization form");
        };
    }

    @Method(returns = "string|false")
    @Builtin(value = "normalizer_normalize", returns = "string|false")
    static @Nullable PhpString normalize(PhpString string, @Default("Normalizer::FORM_C") long form) {
        boolean isPlain = List.of(FORM_C, FORM_D, FORM_KC, FORM_KD).contains((int) form)
                && Utf8.asciiUntil(string.bytes(), 0, string.length()) == string.length();
        String text = isPlain ? null : IntlState.decode(string);
        return isPlain ? string : text == null ? null : PhpString.ofUtf8(of(form).normalize(text));
    }

    @Method
    @Builtin("normalizer_is_normalized")
    static boolean isNormalized(PhpString string, @Default("Normalizer::FORM_C") long form) {
        return string.equals(normalize(string, form));
    }

    @Method
    @Builtin("normalizer_get_raw_decomposition")
    static @Nullable PhpString getRawDecomposition(PhpString string, @Default("Normalizer::FORM_C") long form) {
        String text = IntlState.decode(string);
        String parts = text == null || text.codePoints().count() != 1
                ? null
                : of(form).getRawDecomposition(text.codePointAt(0));
        return parts == null ? null : PhpString.ofUtf8(parts);
    }

    private static @Nullable PhpString convertDomain(
            PhpString domain, long flags, @Nullable Reference details, boolean toAscii) {
        if (domain.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        }
        IDNA idna = IDNA.getUTS46Instance((int) flags);
        IDNA.Info info = new IDNA.Info();
        PhpString result = PhpString.ofUtf8((toAscii
                        ? idna.nameToASCII(domain.toUtf8(), new StringBuilder(), info)
                        : idna.nameToUnicode(domain.toUtf8(), new StringBuilder(), info))
                .toString());
        if (details != null) {
            PhpArray described = new PhpArray();
            described.put("result", result);
            described.put("isTransitionalDifferent", info.isTransitionalDifferent());
            described.put(
                    "errors",
                    info.getErrors().stream()
                            .mapToLong(
                                    error -> 1L << List.of(IDNA.Error.values()).indexOf(error))
                            .sum());
            details.set(described);
        }
        return info.hasErrors() ? null : result;
    }

    @Builtin(value = "idn_to_ascii", returns = "string|false")
    static @Nullable PhpString domainToAscii(
            PhpString domain,
            @Default("IDNA_DEFAULT") long flags,
            @Default("INTL_IDNA_VARIANT_UTS46") long variant,
            @Default("null") @Nullable Reference idnaInfo) {
        return convertDomain(domain, flags, idnaInfo, true);
    }

    @Builtin(value = "idn_to_utf8", returns = "string|false")
    static @Nullable PhpString domainToUnicode(
            PhpString domain,
            @Default("IDNA_DEFAULT") long flags,
            @Default("INTL_IDNA_VARIANT_UTS46") long variant,
            @Default("null") @Nullable Reference idnaInfo) {
        return convertDomain(domain, flags, idnaInfo, false);
    }
}
