package org.jumbophp.runtime.ext.intl;

import com.ibm.icu.text.Collator;
import com.ibm.icu.text.RuleBasedCollator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.HybridSort;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Comparison;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.NumericStrings;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** {@code Collator}. */
@BuiltinClass(value = "Collator", modifiers = Modifiers.NOT_SERIALIZABLE, tentative = true)
public class CollatorObject extends IntlObject<RuleBasedCollator> {
    @Constant
    static final int DEFAULT_VALUE = -1;

    @Constant
    static final int PRIMARY = 0;

    @Constant
    static final int SECONDARY = 1;

    @Constant
    static final int TERTIARY = 2;

    @Constant
    static final int DEFAULT_STRENGTH = 2;

    @Constant
    static final int QUATERNARY = 3;

    @Constant
    static final int IDENTICAL = 15;

    @Constant
    static final int OFF = 16;

    @Constant
    static final int ON = 17;

    @Constant
    static final int SHIFTED = 20;

    @Constant
    static final int NON_IGNORABLE = 21;

    @Constant
    static final int LOWER_FIRST = 24;

    @Constant
    static final int UPPER_FIRST = 25;

    @Constant
    static final int FRENCH_COLLATION = 0;

    @Constant
    static final int ALTERNATE_HANDLING = 1;

    @Constant
    static final int CASE_FIRST = 2;

    @Constant
    static final int CASE_LEVEL = 3;

    @Constant
    static final int NORMALIZATION_MODE = 4;

    @Constant
    static final int STRENGTH = 5;

    @Constant
    static final int HIRAGANA_QUATERNARY_MODE = 6;

    @Constant
    static final int NUMERIC_COLLATION = 7;

    @Constant
    static final int SORT_REGULAR = 0;

    @Constant
    static final int SORT_STRING = 1;

    @Constant
    static final int SORT_NUMERIC = 2;

    public CollatorObject(PhpClass phpClass) {
        super(phpClass);
    }

    @Method("__construct")
    void construct(String locale) {
        service = (RuleBasedCollator) Collator.getInstance(LocaleFunctions.of(locale));
    }

    @Method(returns = "?Collator")
    @Builtin(value = "collator_create", returns = "?Collator")
    static PhpObject create(String locale) {
        CollatorObject collator = (CollatorObject) Classes.builtin("Collator").instantiate();
        collator.construct(locale);
        return collator;
    }

    @Method(value = "compare", returns = "int|false")
    @Builtin(value = "collator_compare", returns = "int|false")
    static long compareTexts(@Self CollatorObject object, PhpString string1, PhpString string2) {
        return object.service().compare(string1.toUtf8(), string2.toUtf8());
    }

    private int order(@Nullable Object left, @Nullable Object right, long flags) {
        boolean areTexts = left instanceof PhpString first
                && right instanceof PhpString second
                && (NumericStrings.parse(first) == null || NumericStrings.parse(second) == null);
        if (flags == SORT_STRING || (flags == SORT_REGULAR && areTexts)) {
            return (int) compareTexts(this, Convert.toPhpString(left), Convert.toPhpString(right));
        }
        return flags == SORT_NUMERIC
                ? Double.compare(Convert.toDouble(left), Convert.toDouble(right))
                : Comparison.compare(left, right);
    }

    private boolean rearrange(Reference variable, long flags, boolean keepsKeys) {
        PhpArray array = Temporaries.hold(Convert.toArray(variable.get()));
        int[] positions =
                IntStream.iterate(array.first(), at -> at >= 0, array::next).toArray();
        PhpArray sorted = Temporaries.hold(new PhpArray());
        HybridSort sort = new HybridSort() {
            @Override
            protected int compare(int first, int second) {
                int order = order(array.valueAt(first), array.valueAt(second), flags);
                return order != 0 ? order : first - second;
            }
        };
        for (int at : sort.sort(positions)) {
            sorted.put(keepsKeys ? array.keyAt(at) : (Object) (long) sorted.size(), array.elementAt(at));
        }
        variable.set(sorted);
        return true;
    }

    @Method
    @Builtin("collator_sort")
    static boolean sort(
            @Self CollatorObject object,
            @Type("array") Reference array,
            @Default("Collator::SORT_REGULAR") long flags) {
        return object.rearrange(array, flags, false);
    }

    @Method
    @Builtin("collator_asort")
    static boolean asort(
            @Self CollatorObject object,
            @Type("array") Reference array,
            @Default("Collator::SORT_REGULAR") long flags) {
        return object.rearrange(array, flags, true);
    }

    @Method
    @Builtin("collator_sort_with_sort_keys")
    static boolean sortWithSortKeys(@Self CollatorObject object, @Type("array") Reference array) {
        return object.rearrange(array, SORT_STRING, false);
    }

    @Method(returns = "int|false")
    @Builtin(value = "collator_get_attribute", returns = "int|false")
    static @Nullable Integer getAttribute(@Self CollatorObject object, long attribute) {
        RuleBasedCollator collator = object.service();
        return switch ((int) attribute) {
            case FRENCH_COLLATION -> collator.isFrenchCollation() ? ON : OFF;
            case ALTERNATE_HANDLING -> collator.isAlternateHandlingShifted() ? SHIFTED : NON_IGNORABLE;
            case CASE_FIRST ->
                collator.isUpperCaseFirst() ? UPPER_FIRST : collator.isLowerCaseFirst() ? LOWER_FIRST : OFF;
            case CASE_LEVEL -> collator.isCaseLevel() ? ON : OFF;
            case NORMALIZATION_MODE -> collator.getDecomposition();
            case STRENGTH -> collator.getStrength();
            case NUMERIC_COLLATION -> collator.getNumericCollation() ? ON : OFF;
            default -> null;
        };
    }

    @Method
    @Builtin("collator_set_attribute")
    static boolean setAttribute(@Self CollatorObject object, long attribute, long value) {
        RuleBasedCollator collator = object.service();
        return object.open(IntlConstants.U_ILLEGAL_ARGUMENT_ERROR, () -> {
            switch ((int) attribute) {
                case FRENCH_COLLATION -> collator.setFrenchCollation(value == ON);
                case ALTERNATE_HANDLING -> collator.setAlternateHandlingShifted(value == SHIFTED);
                case CASE_FIRST -> {
                    collator.setLowerCaseFirst(value == LOWER_FIRST);
                    collator.setUpperCaseFirst(value == UPPER_FIRST);
                }
                case CASE_LEVEL -> collator.setCaseLevel(value == ON);
                case NORMALIZATION_MODE -> collator.setDecomposition(value == ON ? ON : OFF);
                case STRENGTH -> collator.setStrength(value == DEFAULT_VALUE ? TERTIARY : (int) value);
                case NUMERIC_COLLATION -> collator.setNumericCollation(value == ON);
                default -> throw new IllegalArgumentException("Error setting attribute value");
            }
            return collator;
        });
    }

    @Method
    @Builtin("collator_get_strength")
    static long getStrength(@Self CollatorObject object) {
        return object.service().getStrength();
    }

    @Method(returns = "true")
    @Builtin(value = "collator_set_strength", returns = "true")
    static void setStrength(@Self CollatorObject object, long strength) {
        setAttribute(object, STRENGTH, strength);
    }

    @Method(returns = "string|false")
    @Builtin(value = "collator_get_sort_key", returns = "string|false")
    static PhpString getSortKey(@Self CollatorObject object, PhpString string) {
        byte[] key = object.service().getCollationKey(string.toUtf8()).toByteArray();
        return PhpString.wrap(key, key.length - 1);
    }
}
