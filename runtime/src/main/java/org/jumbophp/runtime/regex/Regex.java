package org.jumbophp.runtime.regex;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A compiled pattern, which threads may share. Use it through a {@link Search}. */
public final class Regex {
    /** The work, in attempts and in bytes passed over, after which bytecode pays for itself. */
    private static final int HOT = 400_000;

    final Instruction[] code;
    final int registerCount;
    /** Whether a match may leave a register as the last match set it. */
    final boolean hasOptionalRegisters;

    final int groupCount;
    final int options;
    final boolean utf;
    final Newline newline;
    final StartFinder starts;
    private final Map<Integer, String> names;
    // Threads may race on these two: at worst a pattern is compiled late, or twice.
    private Engine engine = Interpreter.INSTANCE;
    private int work;

    /**
     * Compiles a pattern with {@link RegexOptions}.
     *
     * @throws RegexSyntaxException if it is malformed
     */
    public Regex(byte[] pattern, int options) {
        PatternParser parser = new PatternParser(pattern, options);
        Node root = parser.parse();
        Lengths lengths = new Lengths(parser.groups);
        ProgramBuilder builder = new ProgramBuilder(parser, lengths);
        this.options = parser.options;
        code = builder.build(root);
        registerCount = builder.registerCount;
        hasOptionalRegisters = hasOptionalRegisters(code);
        groupCount = parser.groups.count;
        names = parser.groups.names;
        utf = parser.has(RegexOptions.UTF);
        newline = parser.newline;
        starts = new StartFinder(parser, code, lengths.of(root), builder.requiredByte);
    }

    private static boolean hasOptionalRegisters(Instruction[] code) {
        for (Instruction instruction : code) {
            if (instruction.operation > Instruction.UNWIND
                    || (instruction.operation == Instruction.SAVE && instruction.undoable)) {
                return true;
            }
        }
        return false;
    }

    /** How many capture groups there are, not counting the whole match. */
    public int groupCount() {
        return groupCount;
    }

    /** A group's name, with one byte per char. */
    public @Nullable String groupName(int group) {
        return names.get(group);
    }

    public boolean isUtf() {
        return utf;
    }

    Engine engine() {
        return engine;
    }

    void addWork(int amount) {
        if (work < HOT) {
            work += Math.min(amount, HOT);
            if (work >= HOT) {
                compileToBytecode();
            }
        }
    }

    void compileToBytecode() {
        engine = BytecodeCompiler.compile(code, starts);
    }
}
