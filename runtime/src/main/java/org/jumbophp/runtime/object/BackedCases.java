package org.jumbophp.runtime.object;

import java.util.HashMap;
import java.util.Map;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestSlot;
import org.jumbophp.runtime.engine.Unwind;

/** A backed enum's cases by their values. Each request makes and checks them all when it first needs one. */
public final class BackedCases {
    private final RequestSlot slot = new RequestSlot();
    private final PhpClass owner;

    BackedCases(PhpClass owner) {
        this.owner = owner;
    }

    /** The request's constants keep the cases alive, so the table holds no counts. */
    public Map<?, ?> table(Request request) {
        if (slot.get(request) instanceof Map<?, ?> known) {
            return known;
        }
        Map<Object, PhpObject> table = new HashMap<>();
        // A case's value may name a constant of the same enum.
        slot.set(request, table);
        try {
            fill(table, request);
        } catch (Unwind failure) {
            slot.set(request, null);
            throw failure;
        }
        return table;
    }

    private void fill(Map<Object, PhpObject> table, Request request) {
        ObjectTemplate.evaluateConstantExpressions(owner, request);
        for (ClassConstant constant : owner.constants.values()) {
            if (constant.declaration.enumCase() && constant.value(request) instanceof PhpObject instance) {
                PhpObject earlier = table.put(instance.slot(1), instance);
                if (earlier != null) {
                    throw Errors.error("Duplicate value in enum " + owner + " for cases " + earlier.slot(0) + " and "
                            + constant.name);
                }
            }
        }
    }
}
