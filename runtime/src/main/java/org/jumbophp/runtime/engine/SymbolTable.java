package org.jumbophp.runtime.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.Variable;

/** Variables by name: the globals, or those of a function that uses {@code $$}, {@code compact} or {@code include}. */
public final class SymbolTable {
    private final Map<PhpString, Variable> variables = new LinkedHashMap<>();

    /** Superglobals that exist only once code names them. */
    private @Nullable Map<PhpString, Offer> offered;

    /** Supplies a superglobal's value. */
    public interface Offer {
        /** The caller gets a count on it. */
        PhpArray take();
    }

    private record Ready(PhpArray take) implements Offer {}

    public void offer(String name, PhpArray value) {
        offer(name, new Ready(Counts.retain(value)));
    }

    public void offer(String name, Offer offer) {
        offered = offered != null ? offered : new HashMap<>();
        offered.put(PhpString.of(name), offer);
    }

    /** Null unless the name is on offer and has not been taken up. */
    @Nullable
    Offer offerOf(PhpString name) {
        return offered == null ? null : offered.get(name);
    }

    /** The variable of a name, which stays the same for the life of the table. It starts undefined. */
    public Variable variable(PhpString name) {
        Variable variable = variables.get(name);
        if (variable == null) {
            variable = new Variable();
            variables.put(name, variable);
            if (offered != null && offered.containsKey(name)) {
                variable.exchange(offered.remove(name).take());
            }
        }
        return variable;
    }

    public Variable variable(String name) {
        return variable(PhpString.of(name));
    }

    /** The variable if it is defined. */
    public @Nullable Variable find(PhpString name) {
        Variable variable = offered != null && offered.containsKey(name) ? variable(name) : variables.get(name);
        return variable == null || variable.value == Reference.UNDEFINED ? null : variable;
    }

    /** Every variable, defined or not, in order. */
    public List<Variable> variables() {
        return new ArrayList<>(variables.values());
    }

    /** The defined variables as a new array. */
    public PhpArray toArray() {
        PhpArray array = new PhpArray();
        for (Map.Entry<PhpString, Variable> entry : variables.entrySet()) {
            Object raw = entry.getValue().raw();
            if (raw != Reference.UNDEFINED) {
                array.put(entry.getKey(), Reference.unwrapUnshared(raw));
            }
        }
        return array;
    }

    /** Unsets every variable, leaving any destructor's exception pending. */
    public void dropAll() {
        for (Variable variable : variables()) {
            Counts.drop(variable.exchange(Reference.UNDEFINED));
        }
    }
}
