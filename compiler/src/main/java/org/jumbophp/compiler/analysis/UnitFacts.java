package org.jumbophp.compiler.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.OpArray;
import org.jumbophp.compiler.opcode.OpUnit;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.declaration.PropertyDeclaration;
import org.jumbophp.runtime.declaration.UnitDeclaration;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.object.Layout;
import org.jumbophp.runtime.value.PhpString;

/** What every function of a unit may assume about the others. */
public final class UnitFacts {
    /** Built-ins that read or write their caller's variables. */
    private static final Set<String> SCOPE_FUNCTIONS = Set.of("compact", "extract", "get_defined_vars");

    public final OpUnit source;
    public final UnitDeclaration declaration;
    public final boolean optimizes;
    public final Kernels kernels = new Kernels(this);

    /** Whether its classes' names can mean no other classes, since a run of it goes on to declare them all. */
    final boolean declaresAllClasses;

    /** Whether it names a function that reports on the cycle collector. */
    public boolean observesCycles;
    /** Whether it names a class or function whose objects overload arithmetic. */
    public boolean mentionsNumberObjects;

    private final Map<String, FunctionDeclaration> functions = new HashMap<>();
    private final Map<String, List<FunctionDeclaration>> methods = new HashMap<>();
    private final Map<String, ClassDeclaration> classes = new HashMap<>();
    private final Map<String, List<ClassDeclaration>> propertyOwners = new HashMap<>();
    private final @Nullable Signature[] signatures;
    private final Set<String> namedGlobals = new HashSet<>(Set.of("argv", "argc"));
    private final Set<String> boundProperties = new HashSet<>();
    private boolean closed;

    /** Null unless this is the entry script. */
    final @Nullable ScriptConstants constants;

    public UnitFacts(OpUnit source, CompileOptions options) {
        this.source = source;
        declaration = source.declaration();
        optimizes = options.optimize();
        closed = optimizes && options.kind() == CompileOptions.Kind.ENTRY;
        constants = closed ? new ScriptConstants(source.functions().get(0).ops()) : null;
        int returns = 0;
        for (Op op : source.functions().get(0).ops()) {
            returns += op.opcode == Opcode.RETURN ? 1 : 0;
        }
        declaresAllClasses = returns == 1;
        signatures = new Signature[declaration.functions().size()];
        for (OpArray function : source.functions()) {
            FunctionDeclaration declared = function.declaration();
            if (declared.has(Modifiers.TOP_LEVEL) && declared.classIndex() < 0 && declared.index() > 0) {
                functions.put(Names.lower(declared.name()), declared);
            }
            for (Op op : function.ops()) {
                survey(op, declared.has(Modifiers.SCRIPT));
            }
            findBoundProperties(function.ops());
        }
        for (ClassDeclaration declared : declaration.classes()) {
            indexMembers(declared);
        }
    }

    /** Finds the likes of {@code array_pop($this->stack)}, which leaves the property a reference for good. */
    private void findBoundProperties(List<Op> ops) {
        boolean takesReference = false;
        for (Op op : ops) {
            if (op.opcode == Opcode.INIT_FCALL || op.opcode == Opcode.INIT_NS_FCALL_BY_NAME) {
                PhpFunction builtin = optimizes
                        ? Builtins.function(Names.lower(Names.unqualified(String.valueOf(op.op2.value()))))
                        : null;
                ParameterDeclaration first = builtin == null ? null : builtin.declaration.parameterFor(0);
                takesReference = first != null && first.has(Modifiers.BY_REFERENCE);
            } else if (takesReference && op.opcode != Opcode.CHECK_FUNC_ARG) {
                if ((op.opcode == Opcode.FETCH_OBJ_W || op.opcode == Opcode.FETCH_OBJ_FUNC_ARG)
                        && op.op2.isConstant()) {
                    boundProperties.add(String.valueOf(op.op2.value()));
                }
                takesReference = false;
            }
        }
    }

    public boolean isOftenBound(String property) {
        return boundProperties.contains(property);
    }

    private void indexMembers(ClassDeclaration declared) {
        if (declared.has(Modifiers.TOP_LEVEL)) {
            classes.putIfAbsent(Names.lower(declared.name()), declared);
        }
        if (declared.kind() == ClassDeclaration.Kind.TRAIT) {
            return;
        }
        for (FunctionDeclaration method : declared.methods()) {
            if (!method.has(Modifiers.ABSTRACT)) {
                addTo(methods, Names.lower(method.name()), method);
            }
        }
        for (PropertyDeclaration property : Layout.ownProperties(declared)) {
            addTo(propertyOwners, property.name(), declared);
        }
    }

    private static <T> void addTo(Map<String, List<T>> map, String key, T item) {
        map.putIfAbsent(key, new ArrayList<>());
        map.get(key).add(item);
    }

    private void survey(Op op, boolean inScript) {
        if (op.opcode == Opcode.BIND_GLOBAL || (op.has(Op.GLOBAL) && op.op1.isConstant())) {
            namedGlobals.add(String.valueOf((op.opcode == Opcode.BIND_GLOBAL ? op.op2 : op.op1).value()));
        } else if (op.has(Op.GLOBAL) || op.opcode == Opcode.FETCH_GLOBALS || op.opcode == Opcode.INCLUDE_OR_EVAL) {
            closed = false;
        } else if (inScript && needsSymbolTable(op.opcode, op.flags, op.op2)) {
            closed = false;
        }
        boolean names = op.opcode.has(Opcode.Effect.OPENS_CALL) || op.opcode == Opcode.SEND_VAL;
        Object name = op.opcode == Opcode.NEW || op.opcode == Opcode.SEND_VAL ? op.op1.value() : op.op2.value();
        if (names && name instanceof PhpString string && string.length() < 100) {
            String text = Names.lower(string.toString());
            observesCycles |= Names.unqualified(text).startsWith("gc_");
            mentionsNumberObjects |= text.contains("gmp") || text.contains("bcmath");
            closed &= !text.contains("spl_autoload") && !text.contains("memory_get_");
        }
    }

    static boolean needsSymbolTable(Opcode opcode, int flags, Operand op2) {
        return switch (opcode) {
            case INCLUDE_OR_EVAL -> true;
            case FETCH_R, FETCH_W, FETCH_RW, FETCH_IS, FETCH_UNSET, FETCH_FUNC_ARG, UNSET_VAR, ISSET_ISEMPTY_VAR ->
                (flags & Op.GLOBAL) == 0;
            case INIT_FCALL, INIT_FCALL_BY_NAME, INIT_NS_FCALL_BY_NAME ->
                SCOPE_FUNCTIONS.contains(Names.lower(Names.unqualified(String.valueOf(op2.value()))));
            default -> false;
        };
    }

    /** Whether only the top-level code can reach a global: this is the entry script, and it loads no other code. */
    boolean isPrivateGlobal(String name) {
        return closed && !namedGlobals.contains(name);
    }

    /** Whether some function of this unit reaches a global by its name. */
    boolean isNamedGlobal(String name) {
        return namedGlobals.contains(name);
    }

    public Signature signature(FunctionDeclaration function) {
        if (signatures[function.index()] == null) {
            signatures[function.index()] = Signature.of(source.functions().get(function.index()), optimizes);
        }
        return signatures[function.index()];
    }

    public ClassDeclaration classAt(int index) {
        return declaration.classes().get(index);
    }

    /** A function that is declared as the unit loads. */
    @Nullable
    FunctionDeclaration function(String name) {
        return functions.get(Names.lower(name));
    }

    public @Nullable ClassDeclaration topLevelClass(String name) {
        return classes.get(Names.lower(name));
    }

    public List<FunctionDeclaration> methodsNamed(String name) {
        return methods.getOrDefault(Names.lower(name), List.of());
    }

    List<ClassDeclaration> classesWithProperty(String name) {
        return propertyOwners.getOrDefault(name, List.of());
    }

    /** Whether a body's code may name a class's layout. */
    public boolean canName(ClassDeclaration declared, Body body) {
        return declared == body.fixedClass() || Layout.isPredictable(declaration, declared);
    }

    static @Nullable FunctionDeclaration ownMethod(ClassDeclaration owner, String name) {
        for (FunctionDeclaration method : owner.methods()) {
            if (method.name().equalsIgnoreCase(name)) {
                return method;
            }
        }
        return null;
    }
}
