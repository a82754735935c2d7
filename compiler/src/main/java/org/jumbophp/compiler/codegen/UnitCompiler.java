package org.jumbophp.compiler.codegen;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jumbophp.compiler.analysis.UnitFacts;
import org.jumbophp.compiler.opcode.OpUnit;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.engine.JvmNames;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Unit;

/** Generates a unit's classes: all at once for a jar, or each function's when it is first needed. */
public final class UnitCompiler implements Unit.ClassFiles {
    private final UnitFacts facts;
    private final Map<String, byte[]> generated = new HashMap<>();

    public UnitCompiler(OpUnit unit, CompileOptions options) {
        facts = new UnitFacts(unit, options);
    }

    /** Every class file, by class name. */
    public Map<String, byte[]> compileAll() {
        Map<String, byte[]> classes = new TreeMap<>();
        for (FunctionDeclaration function : facts.declaration.functions()) {
            if (!function.has(Modifiers.ABSTRACT)) {
                classes.putAll(FunctionCompiler.compile(facts, function.index()));
            }
        }
        return classes;
    }

    @Override
    public synchronized byte[] read(String className) {
        if (!generated.containsKey(className)) {
            // Compiling is no part of the request that happens to need it, and must not meet its limits.
            Request request = Request.bind(null);
            try {
                generated.putAll(FunctionCompiler.compile(facts, JvmNames.indexIn(className)));
            } finally {
                Request.bind(request);
            }
        }
        return generated.remove(className);
    }
}
