package org.jumbophp.runtime.ext.standard;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.object.WriteMode;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Place;

/** What {@code unserialize} makes of an object whose class is unknown. It keeps the data, and refuses every use. */
@BuiltinClass(
        value = IncompleteObject.CLASS_NAME,
        modifiers = Modifiers.FINAL | Modifiers.ALLOW_DYNAMIC_PROPERTIES,
        attributes = "AllowDynamicProperties")
public class IncompleteObject extends PhpObject {
    static final String CLASS_NAME = "__PHP_Incomplete_Class";
    static final PhpString NAME_PROPERTY = PhpString.of("__PHP_Incomplete_Class_Name");

    public IncompleteObject(PhpClass phpClass) {
        super(phpClass);
    }

    /** The name of the class that the data asked for. */
    @Nullable
    PhpString originalName() {
        return dynamicProperties().get(NAME_PROPERTY) instanceof PhpString name ? name : null;
    }

    private String complaint(String action) {
        return "The script tried to " + action + " on an incomplete object. Please ensure that the class definition \""
                + Objects.toString(originalName(), "unknown") + "\" of the object you are trying to operate on was"
                + " loaded _before_ unserialize() gets called or provide an autoloader to load the class definition";
    }

    private void warnOfAccess() {
        String function = Errors.activeFunction().replace("{main}", "main");
        Errors.warning(function + "(): " + complaint("access a property"));
    }

    @Override
    public @Nullable Object readProperty(Selector name, @Nullable PhpClass scope, boolean quiet) {
        warnOfAccess();
        return null;
    }

    @Override
    public @Nullable Object writeProperty(Selector name, @Nullable Object value, @Nullable PhpClass scope) {
        throw Errors.error(complaint("modify a property"));
    }

    @Override
    public @Nullable Place propertyPlace(Selector name, @Nullable PhpClass scope, WriteMode mode) {
        throw Errors.error(complaint("modify a property"));
    }

    @Override
    public boolean hasProperty(Selector name, @Nullable PhpClass scope, Presence presence) {
        warnOfAccess();
        return false;
    }

    @Override
    public void unsetProperty(Selector name, @Nullable PhpClass scope) {
        throw Errors.error(complaint("modify a property"));
    }

    @Override
    public @Nullable Callee undeclaredMethod(String name) {
        throw Errors.error(complaint("call a method"));
    }
}
