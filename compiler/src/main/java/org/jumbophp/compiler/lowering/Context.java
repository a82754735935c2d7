package org.jumbophp.compiler.lowering;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.OpArray;
import org.jumbophp.compiler.syntax.ast.Script;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.CompileFailure;
import org.jumbophp.runtime.declaration.ConstantDeclaration;
import org.jumbophp.runtime.declaration.Diagnostic;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.engine.CompileOptions;

/** The state of one unit's lowering, and the parts that share it. */
final class Context {
    final Script script;
    final Origin origin;
    final CompileOptions options;
    final List<Diagnostic> diagnostics;
    /** By index. A place is reserved when a function starts, and is filled when it ends. */
    final List<@Nullable OpArray> opArrays = new ArrayList<>();

    final List<@Nullable ClassDeclaration> classDeclarations = new ArrayList<>();
    final List<ConstantDeclaration> constantDeclarations = new ArrayList<>();
    /** The functions seen so far that exist as soon as the unit loads, by lowercase name. */
    final Map<String, FunctionDeclaration> hoistedFunctions = new HashMap<>();
    /** The same for classes. */
    final Map<String, ClassBuilder> hoistedClasses = new HashMap<>();

    final NameScope names = new NameScope(this);
    final NamespaceLowering namespaces = new NamespaceLowering(this);
    final StatementLowering statements = new StatementLowering(this);
    final LoopLowering loops = new LoopLowering(this);
    final SwitchLowering switches = new SwitchLowering(this);
    final JumpLowering jumps = new JumpLowering(this);
    final TryLowering tries = new TryLowering(this);
    final ExpressionLowering expressions = new ExpressionLowering(this);
    final OperatorLowering operators = new OperatorLowering(this);
    final StringLowering strings = new StringLowering(this);
    final ArrayLowering arrays = new ArrayLowering(this);
    final FetchLowering fetches = new FetchLowering(this);
    final AssignmentLowering assignments = new AssignmentLowering(this);
    final CallLowering calls = new CallLowering(this);
    final ArgumentLowering arguments = new ArgumentLowering(this);
    final SpecialFunctions specialFunctions = new SpecialFunctions(this);
    final ConstantLowering constants = new ConstantLowering(this);
    final ConstantFolding folding = new ConstantFolding(this);
    final InitializerLowering initializers = new InitializerLowering(this);
    final TypeLowering types = new TypeLowering(this);
    final AttributeLowering attributes = new AttributeLowering(this);
    final FunctionLowering functions = new FunctionLowering(this);
    final ParameterLowering parameters = new ParameterLowering(this);
    final ClassLowering classes = new ClassLowering(this);
    final MethodLowering methods = new MethodLowering(this);
    final PropertyLowering properties = new PropertyLowering(this);

    FunctionBuilder function;

    @Nullable
    ClassBuilder currentClass;
    /** The line that new ops and diagnostics get. */
    int line = 1;

    long haltOffset = -1;
    int tickInterval;

    Context(Script script, Origin origin, CompileOptions options, List<Diagnostic> earlier) {
        this.script = script;
        this.origin = origin;
        this.options = options;
        diagnostics = new ArrayList<>(earlier);
        function = new FunctionBuilder(null, reserveFunction(), -1, "{main}", Modifiers.SCRIPT, null);
    }

    int reserveFunction() {
        opArrays.add(null);
        return opArrays.size() - 1;
    }

    /** Starts a function inside the current one. Only methods and hooks have an owner. */
    FunctionBuilder enter(int index, String name, int modifiers, @Nullable ClassBuilder owner) {
        int classIndex = currentClass == null ? -1 : currentClass.index;
        function = new FunctionBuilder(function, index, classIndex, name, modifiers, owner);
        return function;
    }

    FunctionDeclaration leave(FunctionBuilder builder, @Nullable String docComment, int startLine, int endLine) {
        jumps.resolveGotos();
        OpArray code = builder.build(origin, docComment, startLine, endLine);
        opArrays.set(builder.index, code);
        if (builder.enclosing != null) {
            function = builder.enclosing;
        }
        return code.declaration();
    }

    /** Whether {@code self} is certain: a trait, a closure or a file may run in the scope of any class. */
    boolean isScopeKnown() {
        FunctionBuilder written = function.written();
        if (written.has(Modifiers.CLOSURE)) {
            return false;
        }
        return currentClass == null ? !written.has(Modifiers.SCRIPT) : currentClass.kind != ClassDeclaration.Kind.TRAIT;
    }

    CompileFailure error(String message) {
        return new CompileFailure(CompileFailure.Kind.FATAL, message, line, diagnostics);
    }

    void report(int level, String message) {
        diagnostics.add(new Diagnostic(level, message, line));
    }
}
