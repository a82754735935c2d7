package org.jumbophp.runtime.ext.intl;

import com.ibm.icu.text.CompactDecimalFormat;
import com.ibm.icu.text.DecimalFormat;
import com.ibm.icu.text.DecimalFormatSymbols;
import com.ibm.icu.text.NumberFormat;
import com.ibm.icu.text.RuleBasedNumberFormat;
import com.ibm.icu.util.Currency;
import com.ibm.icu.util.CurrencyAmount;
import com.ibm.icu.util.ULocale;
import java.text.ParsePosition;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** {@code NumberFormatter}. */
@BuiltinClass(value = "NumberFormatter", modifiers = Modifiers.NOT_SERIALIZABLE, tentative = true)
public class NumberFormatterObject extends IntlObject<NumberFormat> {
    @Constant
    static final int PATTERN_DECIMAL = 0;

    @Constant
    static final int DECIMAL = 1;

    @Constant
    static final int DECIMAL_COMPACT_SHORT = 14;

    @Constant
    static final int DECIMAL_COMPACT_LONG = 15;

    @Constant
    static final int CURRENCY = 2;

    @Constant
    static final int PERCENT = 3;

    @Constant
    static final int SCIENTIFIC = 4;

    @Constant
    static final int SPELLOUT = 5;

    @Constant
    static final int ORDINAL = 6;

    @Constant
    static final int DURATION = 7;

    @Constant
    static final int PATTERN_RULEBASED = 9;

    @Constant
    static final int IGNORE = 0;

    @Constant
    static final int CURRENCY_ISO = 10;

    @Constant
    static final int CURRENCY_PLURAL = 11;

    @Constant
    static final int CURRENCY_ACCOUNTING = 12;

    @Constant
    static final int CASH_CURRENCY = 13;

    @Constant
    static final int CURRENCY_STANDARD = 16;

    @Constant
    static final int DEFAULT_STYLE = 1;

    @Constant
    static final int ROUND_CEILING = 0;

    @Constant
    static final int ROUND_FLOOR = 1;

    @Constant
    static final int ROUND_DOWN = 2;

    @Constant
    static final int ROUND_UP = 3;

    @Constant
    static final int ROUND_TOWARD_ZERO = 2;

    @Constant
    static final int ROUND_AWAY_FROM_ZERO = 3;

    @Constant
    static final int ROUND_HALFEVEN = 4;

    @Constant
    static final int ROUND_HALFODD = 8;

    @Constant
    static final int ROUND_HALFDOWN = 5;

    @Constant
    static final int ROUND_HALFUP = 6;

    @Constant
    static final int PAD_BEFORE_PREFIX = 0;

    @Constant
    static final int PAD_AFTER_PREFIX = 1;

    @Constant
    static final int PAD_BEFORE_SUFFIX = 2;

    @Constant
    static final int PAD_AFTER_SUFFIX = 3;

    @Constant
    static final int PARSE_INT_ONLY = 0;

    @Constant
    static final int GROUPING_USED = 1;

    @Constant
    static final int DECIMAL_ALWAYS_SHOWN = 2;

    @Constant
    static final int MAX_INTEGER_DIGITS = 3;

    @Constant
    static final int MIN_INTEGER_DIGITS = 4;

    @Constant
    static final int INTEGER_DIGITS = 5;

    @Constant
    static final int MAX_FRACTION_DIGITS = 6;

    @Constant
    static final int MIN_FRACTION_DIGITS = 7;

    @Constant
    static final int FRACTION_DIGITS = 8;

    @Constant
    static final int MULTIPLIER = 9;

    @Constant
    static final int GROUPING_SIZE = 10;

    @Constant
    static final int ROUNDING_MODE = 11;

    @Constant
    static final int ROUNDING_INCREMENT = 12;

    @Constant
    static final int FORMAT_WIDTH = 13;

    @Constant
    static final int PADDING_POSITION = 14;

    @Constant
    static final int SECONDARY_GROUPING_SIZE = 15;

    @Constant
    static final int SIGNIFICANT_DIGITS_USED = 16;

    @Constant
    static final int MIN_SIGNIFICANT_DIGITS = 17;

    @Constant
    static final int MAX_SIGNIFICANT_DIGITS = 18;

    @Constant
    static final int LENIENT_PARSE = 19;

    @Constant
    static final int POSITIVE_PREFIX = 0;

    @Constant
    static final int POSITIVE_SUFFIX = 1;

    @Constant
    static final int NEGATIVE_PREFIX = 2;

    @Constant
    static final int NEGATIVE_SUFFIX = 3;

    @Constant
    static final int PADDING_CHARACTER = 4;

    @Constant
    static final int CURRENCY_CODE = 5;

    @Constant
    static final int DEFAULT_RULESET = 6;

    @Constant
    static final int PUBLIC_RULESETS = 7;

    @Constant
    static final int DECIMAL_SEPARATOR_SYMBOL = 0;

    @Constant
    static final int GROUPING_SEPARATOR_SYMBOL = 1;

    @Constant
    static final int PATTERN_SEPARATOR_SYMBOL = 2;

    @Constant
    static final int PERCENT_SYMBOL = 3;

    @Constant
    static final int ZERO_DIGIT_SYMBOL = 4;

    @Constant
    static final int DIGIT_SYMBOL = 5;

    @Constant
    static final int MINUS_SIGN_SYMBOL = 6;

    @Constant
    static final int PLUS_SIGN_SYMBOL = 7;

    @Constant
    static final int CURRENCY_SYMBOL = 8;

    @Constant
    static final int INTL_CURRENCY_SYMBOL = 9;

    @Constant
    static final int MONETARY_SEPARATOR_SYMBOL = 10;

    @Constant
    static final int EXPONENTIAL_SYMBOL = 11;

    @Constant
    static final int PERMILL_SYMBOL = 12;

    @Constant
    static final int PAD_ESCAPE_SYMBOL = 13;

    @Constant
    static final int INFINITY_SYMBOL = 14;

    @Constant
    static final int NAN_SYMBOL = 15;

    @Constant
    static final int SIGNIFICANT_DIGIT_SYMBOL = 16;

    @Constant
    static final int MONETARY_GROUPING_SEPARATOR_SYMBOL = 17;

    @Constant
    static final int TYPE_DEFAULT = 0;

    @Constant
    static final int TYPE_INT32 = 1;

    @Constant
    static final int TYPE_INT64 = 2;

    @Constant
    static final int TYPE_DOUBLE = 3;

    @Constant
    static final int TYPE_CURRENCY = 4;

    /** ICU4J's rounding modes, in the order of ICU4C's numbers for them. */
    private static final List<Integer> ROUNDINGS = List.of(2, 3, 1, 0, 6, 5, 4);

    public NumberFormatterObject(PhpClass phpClass) {
        super(phpClass);
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        service = (NumberFormat) ((NumberFormatterObject) original).service().clone();
    }

    @Method("__construct")
    void construct(String locale, long style, @Default("null") @Nullable PhpString pattern) {
        ULocale chosen = LocaleFunctions.of(locale);
        String text = pattern == null ? "" : pattern.toUtf8();
        open(IntlConstants.U_UNSUPPORTED_ERROR, () -> switch ((int) style) {
            case PATTERN_DECIMAL -> new DecimalFormat(text, new DecimalFormatSymbols(chosen));
            case PATTERN_RULEBASED -> new RuleBasedNumberFormat(text, chosen);
            case SPELLOUT, ORDINAL, DURATION -> new RuleBasedNumberFormat(chosen, (int) style - SPELLOUT + 1);
            case DECIMAL_COMPACT_SHORT, DECIMAL_COMPACT_LONG ->
                CompactDecimalFormat.getInstance(
                        chosen,
                        style == DECIMAL_COMPACT_SHORT
                                ? CompactDecimalFormat.CompactStyle.SHORT
                                : CompactDecimalFormat.CompactStyle.LONG);
            case CURRENCY_ISO, CURRENCY_PLURAL, CURRENCY_ACCOUNTING, CASH_CURRENCY ->
                NumberFormat.getInstance(chosen, (int) style - CURRENCY_ISO + NumberFormat.ISOCURRENCYSTYLE);
            case CURRENCY_STANDARD -> NumberFormat.getInstance(chosen, NumberFormat.STANDARDCURRENCYSTYLE);
            default -> NumberFormat.getInstance(chosen, (int) style - DECIMAL);
        });
    }

    @Method(returns = "?NumberFormatter")
    @Builtin(value = "numfmt_create", returns = "?NumberFormatter")
    static @Nullable PhpObject create(String locale, long style, @Default("null") @Nullable PhpString pattern) {
        NumberFormatterObject formatter = Temporaries.hold(
                (NumberFormatterObject) Classes.builtin("NumberFormatter").instantiate());
        formatter.construct(locale, style, pattern);
        return formatter.service == null ? null : formatter;
    }

    @Method(returns = "string|false")
    @Builtin(value = "numfmt_format", returns = "string|false")
    static PhpString format(
            @Self NumberFormatterObject formatter, Number num, @Default("NumberFormatter::TYPE_DEFAULT") long type) {
        return PhpString.ofUtf8(
                formatter.service().format(type == TYPE_INT32 || type == TYPE_INT64 ? (Object) num.longValue() : num));
    }

    @Method(returns = "string|false")
    @Builtin(value = "numfmt_format_currency", returns = "string|false")
    static @Nullable PhpString formatCurrency(@Self NumberFormatterObject formatter, double amount, String currency) {
        return currency.matches("[A-Za-z]{3}")
                ? PhpString.ofUtf8(
                        formatter.service().format(new CurrencyAmount(amount, Currency.getInstance(currency))))
                : null;
    }

    @Method(returns = "int|float|false")
    @Builtin(value = "numfmt_parse", returns = "int|float|false")
    static Object parse(
            @Self NumberFormatterObject formatter,
            PhpString string,
            @Default("NumberFormatter::TYPE_DOUBLE") long type,
            @Default("null") @Nullable Reference offset) {
        ParsePosition position =
                new ParsePosition(offset == null ? 0 : Math.max(0, (int) Convert.toLong(offset.get())));
        Number number = formatter.service().parse(string.toUtf8(), position);
        if (offset != null) {
            offset.set((long) position.getIndex());
        }
        if (number == null) {
            formatter.errors.fail(IntlConstants.U_PARSE_ERROR, "Number parsing failed");
            return false;
        }
        return type == TYPE_DOUBLE ? (Object) number.doubleValue() : (Object) number.longValue();
    }

    private DecimalFormat decimal() {
        if (service() instanceof DecimalFormat decimal) {
            return decimal;
        }
        throw new IllegalArgumentException("The formatter has no such setting");
    }

    private boolean change(Runnable action) {
        return open(IntlConstants.U_UNSUPPORTED_ERROR, () -> {
            action.run();
            return service();
        });
    }

    @Method
    @Builtin("numfmt_set_attribute")
    static boolean setAttribute(@Self NumberFormatterObject formatter, long attribute, Number value) {
        NumberFormat format = formatter.service();
        int number = value.intValue();
        return formatter.change(() -> {
            switch ((int) attribute) {
                case PARSE_INT_ONLY -> format.setParseIntegerOnly(number != 0);
                case GROUPING_USED -> format.setGroupingUsed(number != 0);
                case DECIMAL_ALWAYS_SHOWN -> formatter.decimal().setDecimalSeparatorAlwaysShown(number != 0);
                case MAX_INTEGER_DIGITS -> format.setMaximumIntegerDigits(number);
                case MIN_INTEGER_DIGITS -> format.setMinimumIntegerDigits(number);
                case MAX_FRACTION_DIGITS -> format.setMaximumFractionDigits(number);
                case MIN_FRACTION_DIGITS -> format.setMinimumFractionDigits(number);
                case INTEGER_DIGITS, FRACTION_DIGITS -> {
                    setAttribute(formatter, attribute - 1, value);
                    setAttribute(formatter, attribute - 2, value);
                }
                case MULTIPLIER -> formatter.decimal().setMultiplier(number);
                case GROUPING_SIZE -> formatter.decimal().setGroupingSize(number);
                case SECONDARY_GROUPING_SIZE -> formatter.decimal().setSecondaryGroupingSize(number);
                case ROUNDING_MODE ->
                    format.setRoundingMode(number >= 0 && number < ROUNDINGS.size() ? ROUNDINGS.get(number) : -1);
                case ROUNDING_INCREMENT -> formatter.decimal().setRoundingIncrement(value.doubleValue());
                case FORMAT_WIDTH -> formatter.decimal().setFormatWidth(number);
                case PADDING_POSITION -> formatter.decimal().setPadPosition(number);
                case SIGNIFICANT_DIGITS_USED -> formatter.decimal().setSignificantDigitsUsed(number != 0);
                case MIN_SIGNIFICANT_DIGITS -> formatter.decimal().setMinimumSignificantDigits(number);
                case MAX_SIGNIFICANT_DIGITS -> formatter.decimal().setMaximumSignificantDigits(number);
                case LENIENT_PARSE -> format.setParseStrict(number == 0);
                default -> throw new IllegalArgumentException("Error setting attribute value");
            }
        });
    }

    @Method(returns = "int|float|false")
    @Builtin(value = "numfmt_get_attribute", returns = "int|float|false")
    static Object getAttribute(@Self NumberFormatterObject formatter, long attribute) {
        NumberFormat format = formatter.service();
        long value =
                switch ((int) attribute) {
                    case PARSE_INT_ONLY -> format.isParseIntegerOnly() ? 1 : 0;
                    case GROUPING_USED -> format.isGroupingUsed() ? 1 : 0;
                    case MAX_INTEGER_DIGITS -> format.getMaximumIntegerDigits();
                    case MIN_INTEGER_DIGITS, INTEGER_DIGITS -> format.getMinimumIntegerDigits();
                    case MAX_FRACTION_DIGITS -> format.getMaximumFractionDigits();
                    case MIN_FRACTION_DIGITS, FRACTION_DIGITS -> format.getMinimumFractionDigits();
                    case MULTIPLIER -> format instanceof DecimalFormat decimal ? decimal.getMultiplier() : -1;
                    case GROUPING_SIZE -> format instanceof DecimalFormat decimal ? decimal.getGroupingSize() : -1;
                    case ROUNDING_MODE -> ROUNDINGS.indexOf(format.getRoundingMode());
                    default -> -1;
                };
        return value < 0 ? false : value;
    }

    @Method
    @Builtin("numfmt_set_text_attribute")
    static boolean setTextAttribute(@Self NumberFormatterObject formatter, long attribute, PhpString value) {
        String text = value.toUtf8();
        return formatter.change(() -> {
            if (attribute == DEFAULT_RULESET && formatter.service() instanceof RuleBasedNumberFormat rules) {
                rules.setDefaultRuleSet(text);
                return;
            }
            switch ((int) attribute) {
                case POSITIVE_PREFIX -> formatter.decimal().setPositivePrefix(text);
                case POSITIVE_SUFFIX -> formatter.decimal().setPositiveSuffix(text);
                case NEGATIVE_PREFIX -> formatter.decimal().setNegativePrefix(text);
                case NEGATIVE_SUFFIX -> formatter.decimal().setNegativeSuffix(text);
                case PADDING_CHARACTER -> formatter.decimal().setPadCharacter((text + " ").charAt(0));
                case CURRENCY_CODE -> formatter.service().setCurrency(Currency.getInstance(text));
                default -> throw new IllegalArgumentException("Error setting text attribute");
            }
        });
    }

    @Method(returns = "string|false")
    @Builtin(value = "numfmt_get_symbol", returns = "string|false")
    static @Nullable PhpString getSymbol(@Self NumberFormatterObject formatter, long symbol) {
        DecimalFormatSymbols symbols =
                formatter.service() instanceof DecimalFormat decimal ? decimal.getDecimalFormatSymbols() : null;
        String text =
                switch (symbols == null ? -1 : (int) symbol) {
                    case DECIMAL_SEPARATOR_SYMBOL -> symbols.getDecimalSeparatorString();
                    case GROUPING_SEPARATOR_SYMBOL -> symbols.getGroupingSeparatorString();
                    case PERCENT_SYMBOL -> symbols.getPercentString();
                    case MINUS_SIGN_SYMBOL -> symbols.getMinusSignString();
                    case PLUS_SIGN_SYMBOL -> symbols.getPlusSignString();
                    case CURRENCY_SYMBOL -> symbols.getCurrencySymbol();
                    case INTL_CURRENCY_SYMBOL -> symbols.getInternationalCurrencySymbol();
                    case MONETARY_SEPARATOR_SYMBOL -> symbols.getMonetaryDecimalSeparatorString();
                    case MONETARY_GROUPING_SEPARATOR_SYMBOL -> symbols.getMonetaryGroupingSeparatorString();
                    case EXPONENTIAL_SYMBOL -> symbols.getExponentSeparator();
                    default -> null;
                };
        return text == null ? null : PhpString.ofUtf8(text);
    }

    @Method
    @Builtin("numfmt_set_symbol")
    static boolean setSymbol(@Self NumberFormatterObject formatter, long symbol, PhpString value) {
        String text = value.toUtf8();
        return formatter.change(() -> {
            DecimalFormatSymbols symbols = formatter.decimal().getDecimalFormatSymbols();
            switch ((int) symbol) {
                case DECIMAL_SEPARATOR_SYMBOL -> symbols.setDecimalSeparatorString(text);
                case GROUPING_SEPARATOR_SYMBOL -> symbols.setGroupingSeparatorString(text);
                case PERCENT_SYMBOL -> symbols.setPercentString(text);
                case MINUS_SIGN_SYMBOL -> symbols.setMinusSignString(text);
                case CURRENCY_SYMBOL -> symbols.setCurrencySymbol(text);
                case MONETARY_SEPARATOR_SYMBOL -> symbols.setMonetaryDecimalSeparatorString(text);
                case MONETARY_GROUPING_SEPARATOR_SYMBOL -> symbols.setMonetaryGroupingSeparatorString(text);
                default -> throw new IllegalArgumentException("Error setting symbol value");
            }
            formatter.decimal().setDecimalFormatSymbols(symbols);
        });
    }

    @Method
    @Builtin("numfmt_set_pattern")
    static boolean setPattern(@Self NumberFormatterObject formatter, PhpString pattern) {
        return formatter.change(() -> formatter.decimal().applyPattern(pattern.toUtf8()));
    }

    @Method(returns = "string|false")
    @Builtin(value = "numfmt_get_pattern", returns = "string|false")
    static PhpString getPattern(@Self NumberFormatterObject formatter) {
        return PhpString.ofUtf8(
                formatter.service() instanceof DecimalFormat decimal
                        ? decimal.toPattern()
                        : formatter.service().toString());
    }
}
