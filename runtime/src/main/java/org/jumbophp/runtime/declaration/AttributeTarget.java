package org.jumbophp.runtime.declaration;

import java.util.StringJoiner;

/** What an attribute can be applied to, with the bits of the {@code Attribute::TARGET_*} constants. */
public enum AttributeTarget {
    CLASS(1, "class"),
    FUNCTION(2, "function"),
    METHOD(4, "method"),
    PROPERTY(8, "property"),
    CLASS_CONSTANT(16, "class constant"),
    PARAMETER(32, "parameter"),
    CONSTANT(64, "constant");

    public static final int ALL = 127;
    public static final int REPEATABLE = 128;

    public final int bit;
    private final String noun;

    AttributeTarget(int bit, String noun) {
        this.bit = bit;
        this.noun = noun;
    }

    /** PHP's message for an attribute that is on this target and allows only others. */
    public String refusal(String attribute, int allowed) {
        StringJoiner nouns = new StringJoiner(", ");
        for (AttributeTarget target : values()) {
            if ((allowed & target.bit) != 0) {
                nouns.add(target.noun);
            }
        }
        return "Attribute \"" + attribute + "\" cannot target " + noun + " (allowed targets: " + nouns + ")";
    }
}
