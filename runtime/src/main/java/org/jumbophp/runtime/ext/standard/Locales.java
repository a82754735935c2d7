package org.jumbophp.runtime.ext.standard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Arguments;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The C locale and its UTF-8 form, which are the only ones that Jumbo has. */
final class Locales {
    @Constant
    static final int CHAR_MAX = 127;

    @Constant
    static final int LC_CTYPE = 0;

    @Constant
    static final int LC_NUMERIC = 1;

    @Constant
    static final int LC_TIME = 2;

    @Constant
    static final int LC_COLLATE = 3;

    @Constant
    static final int LC_MONETARY = 4;

    @Constant
    static final int LC_MESSAGES = 5;

    @Constant
    static final int LC_ALL = 6;

    private static final List<String> CATEGORIES = List.of(
            "LC_CTYPE",
            "LC_NUMERIC",
            "LC_TIME",
            "LC_COLLATE",
            "LC_MONETARY",
            "LC_MESSAGES",
            "LC_ALL",
            "LC_PAPER",
            "LC_NAME",
            "LC_ADDRESS",
            "LC_TELEPHONE",
            "LC_MEASUREMENT",
            "LC_IDENTIFICATION");

    private static final RequestLocal<String[]> CURRENT = new RequestLocal<>() {
        @Override
        protected String[] create(Request request) {
            String[] names = new String[CATEGORIES.size()];
            Arrays.fill(names, "C");
            names[LC_CTYPE] = "C.UTF-8";
            return names;
        }
    };

    private Locales() {}

    static boolean isUtf8() {
        return !CURRENT.get()[LC_CTYPE].equals("C");
    }

    @Builtin(value = "setlocale", returns = "string|false")
    static @Nullable String select(
            Frame frame, long category, @Type("") @Nullable Object locales, @Type("") @Nullable Object... rest) {
        List<@Nullable Object> candidates = new ArrayList<>();
        for (int i = 0; i <= rest.length; i++) {
            Object given = i == 0 ? locales : rest[i - 1];
            if (given instanceof PhpArray list) {
                for (int at = list.first(); at >= 0; at = list.next(at)) {
                    candidates.add(list.valueAt(at));
                }
            } else if (given == null || given instanceof PhpString) {
                candidates.add(given);
            } else {
                candidates.add(Arguments.coerce(
                        frame, i + 1, given, TypeDeclaration.ARRAY | TypeDeclaration.STRING | TypeDeclaration.NULL));
            }
        }
        for (Object candidate : candidates) {
            String name = Convert.toName(candidate);
            if (name.length() >= 255) {
                Errors.builtinWarning("Specified locale name is too long");
            } else if (category >= 0
                    && category < CATEGORIES.size()
                    && (name.equals("0") || change(frame.request, (int) category, name))) {
                return describe((int) category);
            }
        }
        return null;
    }

    private static boolean change(Request request, int category, String wanted) {
        String[] names = CURRENT.get().clone();
        for (int i = 0; i < names.length; i++) {
            if (i != LC_ALL && (category == LC_ALL || category == i)) {
                String name = wanted.isEmpty() ? fromEnvironment(request, i) : wanted;
                int entry = name.indexOf(CATEGORIES.get(i) + "=");
                name = entry < 0
                        ? name
                        : name.substring(name.indexOf('=', entry) + 1, (name + ";").indexOf(';', entry));
                names[i] = name.equals("POSIX") ? "C" : name;
                if (!names[i].equals("C")
                        && !(name.startsWith("C.") && name.replace("-", "").equalsIgnoreCase("C.utf8"))) {
                    return false;
                }
            }
        }
        System.arraycopy(names, 0, CURRENT.get(), 0, names.length);
        return true;
    }

    private static String fromEnvironment(Request request, int category) {
        for (String variable : List.of("LC_ALL", CATEGORIES.get(category), "LANG")) {
            String name = request.os.environment().getOrDefault(variable, "");
            if (!name.isEmpty()) {
                return name;
            }
        }
        return "C";
    }

    private static String describe(int category) {
        String[] names = CURRENT.get();
        boolean differ = false;
        for (int i = 0; i < names.length && category == LC_ALL; i++) {
            differ |= i != LC_ALL && !names[i].equals(names[0]);
        }
        if (!differ) {
            return names[category == LC_ALL ? 0 : category];
        }
        StringJoiner all = new StringJoiner(";");
        for (int i = 0; i < names.length; i++) {
            if (i != LC_ALL) {
                all.add(CATEGORIES.get(i) + "=" + names[i]);
            }
        }
        return all.toString();
    }

    @Builtin("localeconv")
    static PhpArray conventions() {
        PhpArray result = new PhpArray();
        result.put("decimal_point", PhpString.of("."));
        for (String key : List.of(
                "thousands_sep",
                "int_curr_symbol",
                "currency_symbol",
                "mon_decimal_point",
                "mon_thousands_sep",
                "positive_sign",
                "negative_sign")) {
            result.put(key, PhpString.EMPTY);
        }
        for (String key : List.of(
                "int_frac_digits",
                "frac_digits",
                "p_cs_precedes",
                "p_sep_by_space",
                "n_cs_precedes",
                "n_sep_by_space",
                "p_sign_posn",
                "n_sign_posn")) {
            result.put(key, (long) CHAR_MAX);
        }
        result.put("grouping", PhpArray.EMPTY);
        result.put("mon_grouping", PhpArray.EMPTY);
        return result;
    }
}
