package org.jumbophp.runtime.ext.intl;

import com.ibm.icu.text.ReplaceableString;
import com.ibm.icu.text.Transliterator;
import java.util.Collections;
import java.util.function.Supplier;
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
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** {@code Transliterator}. */
@BuiltinClass(
        value = "Transliterator",
        modifiers = Modifiers.NOT_SERIALIZABLE,
        tentative = true,
        properties = "public readonly string $id")
public class TransliteratorObject extends IntlObject<Transliterator> {
    @Constant
    static final int FORWARD = 0;

    @Constant
    static final int REVERSE = 1;

    public TransliteratorObject(PhpClass phpClass) {
        super(phpClass);
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        service = ((TransliteratorObject) original).service;
    }

    @Method(value = "__construct", modifiers = Modifiers.PRIVATE | Modifiers.FINAL)
    void construct() {}

    private static @Nullable TransliteratorObject of(Supplier<Transliterator> factory) {
        TransliteratorObject object = Temporaries.hold(
                (TransliteratorObject) Classes.builtin("Transliterator").instantiate());
        if (!object.open(IntlConstants.U_INVALID_ID, factory)) {
            return null;
        }
        object.setDeclared("id", PhpString.ofUtf8(object.service().getID()));
        return object;
    }

    @Method
    @Builtin("transliterator_create")
    static @Nullable TransliteratorObject create(PhpString id, @Default("Transliterator::FORWARD") long direction) {
        return of(() -> Transliterator.getInstance(id.toUtf8(), (int) direction));
    }

    @Method
    @Builtin("transliterator_create_from_rules")
    static @Nullable TransliteratorObject createFromRules(
            PhpString rules, @Default("Transliterator::FORWARD") long direction) {
        return of(() -> Transliterator.createFromRules("RulesTransPHP", rules.toUtf8(), (int) direction));
    }

    @Method
    @Builtin("transliterator_create_inverse")
    static @Nullable TransliteratorObject createInverse(@Self TransliteratorObject transliterator) {
        return of(transliterator.service()::getInverse);
    }

    @Method(returns = "array|false")
    @Builtin(value = "transliterator_list_ids", returns = "array|false")
    static PhpArray listIDs() {
        return PhpArray.of(Collections.list(Transliterator.getAvailableIDs()).stream()
                .map(PhpString::ofUtf8)
                .toArray());
    }

    @Method(returns = "string|false")
    @Nullable
    PhpString transliterate(PhpString string, @Default("0") long start, @Default("-1") long end) {
        String text = IntlState.decode(string);
        if (text == null) {
            return null;
        } else if (start < 0 || end < -1 || start > (end < 0 ? text.length() : end) || end > text.length()) {
            errors.fail(IntlConstants.U_ILLEGAL_ARGUMENT_ERROR, "The range is not within the string");
            return null;
        }
        ReplaceableString replaceable = new ReplaceableString(text);
        service().transliterate(replaceable, (int) start, end < 0 ? text.length() : (int) end);
        return PhpString.ofUtf8(replaceable.toString());
    }

    @Builtin(value = "transliterator_transliterate", returns = "string|false")
    static @Nullable PhpString apply(
            @Type("Transliterator|string") Object transliterator,
            PhpString string,
            @Default("0") long start,
            @Default("-1") long end) {
        TransliteratorObject object =
                transliterator instanceof PhpString id ? create(id, FORWARD) : (TransliteratorObject) transliterator;
        if (object == null) {
            Errors.builtinWarning("Could not create transliterator with ID \"" + transliterator + "\" ("
                    + IntlState.lastMessage() + ")");
            return null;
        }
        return object.transliterate(string, start, end);
    }
}
