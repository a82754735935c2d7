package org.jumbophp.runtime.ext.standard.process;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.Ascii;
import org.jumbophp.runtime.ext.standard.stream.FileStream;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.Descriptor;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** Runs commands through the shell, and quotes text for it. */
final class ShellFunctions {
    private static final int MAX_COMMAND = 2_097_152;

    /** A pipe to or from a command. Closing it waits for the command. */
    private static final class CommandStream extends FileStream {
        private final Job job;
        private long exitCode;

        CommandStream(Job job, Descriptor pipe, String mode) {
            super(pipe, mode);
            this.job = job;
        }

        @Override
        protected void closeRaw() {
            super.closeRaw();
            exitCode = job.await();
        }

        long finish() {
            close();
            return exitCode;
        }
    }

    private ShellFunctions() {}

    private static CommandStream start(Request request, String command, String mode) throws OsException {
        Job job = new Job(request);
        boolean reads = mode.startsWith("r");
        Descriptor pipe = job.pipe(reads ? 1 : 0, reads);
        try {
            job.start(Job.inShell(command), null, null);
        } catch (OsException failure) {
            pipe.close();
            throw failure;
        }
        return Temporaries.hold(new CommandStream(job, pipe, mode));
    }

    @Builtin("popen")
    static @Nullable PhpResource open(Request request, @NoNulBytes String command, String mode) {
        if (!List.of("r", "rb", "re", "w", "wb", "we").contains(mode) && !mode.isEmpty()) {
            throw Errors.argumentError(2, "must be one of \"r\", \"rb\", \"w\", or \"wb\"");
        }
        try {
            if (mode.isEmpty()) {
                throw new OsException(Errno.EINVAL);
            }
            return start(request, command, mode);
        } catch (OsException failure) {
            Streams.warn(command + "," + mode, failure.getMessage());
            return null;
        }
    }

    @Builtin("pclose")
    static long close(Stream handle) {
        handle.close();
        return handle instanceof CommandStream command ? command.finish() : 0;
    }

    private static @Nullable CommandStream run(Request request, String command, @Nullable Reference resultCode) {
        if (command.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        }
        try {
            return start(request, command, "rb");
        } catch (OsException failure) {
            Errors.builtinWarning("Unable to fork [" + command + "]");
            if (resultCode != null) {
                resultCode.set(-1L);
            }
            return null;
        }
    }

    private static void finish(CommandStream stream, @Nullable Reference resultCode) {
        long code = stream.finish();
        if (resultCode != null) {
            resultCode.set(code);
        }
    }

    private static PhpString stripped(PhpString line) {
        int end = line.length();
        while (end > 0 && Ascii.isSpace(line.byteAt(end - 1))) {
            end--;
        }
        return line.substring(0, end);
    }

    @Builtin(value = "exec", returns = "string|false")
    static @Nullable PhpString execute(
            Request request,
            @NoNulBytes String command,
            @Default("null") @Nullable Reference output,
            @Default("null") @Nullable Reference resultCode) {
        CommandStream stream = run(request, command, resultCode);
        if (output != null && !(output.get() instanceof PhpArray)) {
            output.set(PhpArray.EMPTY);
        }
        if (stream == null) {
            return null;
        }
        PhpString last = PhpString.EMPTY;
        for (PhpString line = stream.readLine(-1); line != null; line = stream.readLine(-1)) {
            last = stripped(line);
            if (output != null) {
                output.writableArray().append(last);
            }
        }
        finish(stream, resultCode);
        return last;
    }

    @Builtin(value = "system", returns = "string|false")
    static @Nullable PhpString system(
            Request request, @NoNulBytes String command, @Default("null") @Nullable Reference resultCode) {
        CommandStream stream = run(request, command, resultCode);
        if (stream == null) {
            return null;
        }
        PhpString last = PhpString.EMPTY;
        for (PhpString line = stream.readLine(-1); line != null; line = stream.readLine(-1)) {
            last = line;
            request.output.write(line);
        }
        finish(stream, resultCode);
        return stripped(last);
    }

    @Builtin(value = "passthru", returns = "?false")
    static @Nullable Object passThrough(
            Request request, @NoNulBytes String command, @Default("null") @Nullable Reference resultCode) {
        CommandStream stream = run(request, command, resultCode);
        if (stream == null) {
            return false;
        }
        stream.passThrough();
        finish(stream, resultCode);
        return null;
    }

    @Builtin(value = "shell_exec", returns = "string|false|null")
    static @Nullable Object output(Request request, @NoNulBytes String command) {
        CommandStream stream = run(request, command, null);
        if (stream == null) {
            return false;
        }
        PhpString all = stream.readAll(-1);
        return all.isEmpty() ? null : all;
    }

    private static void checkLength(String what, String text) {
        if (text.length() > MAX_COMMAND - 3) {
            throw Errors.valueError(what + " exceeds the allowed length of " + MAX_COMMAND + " bytes");
        }
    }

    /** Drops the bytes that are not part of a character, which a shell might join to a quote. */
    private static String wellFormed(String bytes) {
        if (BytePaths.isAscii(bytes)) {
            return bytes;
        }
        try {
            return PhpString.ofUtf8(StandardCharsets.UTF_8
                            .newDecoder()
                            .onMalformedInput(CodingErrorAction.IGNORE)
                            .decode(ByteBuffer.wrap(PhpString.of(bytes).toByteArray()))
                            .toString())
                    .toString();
        } catch (CharacterCodingException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    @Builtin("escapeshellarg")
    static String escapeArgument(@NoNulBytes String arg) {
        checkLength("Argument", arg);
        return "'" + wellFormed(arg).replace("'", "'\\''") + "'";
    }

    @Builtin("escapeshellcmd")
    static String escapeCommand(@NoNulBytes String command) {
        checkLength("Command", command);
        String text = wellFormed(command);
        StringBuilder escaped = new StringBuilder();
        int closingQuote = -1;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean special = "#&;`|*?~<>^()[]{}$\\\n\u00ff".indexOf(c) >= 0;
            if ((c == '"' || c == '\'') && i != closingQuote) {
                special = i < closingQuote || text.indexOf(c, i + 1) < 0;
                closingQuote = special ? closingQuote : text.indexOf(c, i + 1);
            }
            escaped.append(special ? "\\" : "").append(c);
        }
        return escaped.toString();
    }

    /** Hands a message to the command that {@code sendmail_path} names. */
    static boolean feed(Request request, String command, String message) {
        try {
            CommandStream stream = start(request, command, "w");
            stream.write(PhpString.of(message));
            long code = stream.finish();
            return code == 0 || code == 75;
        } catch (OsException failure) {
            Errors.builtinWarning("Could not execute mail delivery program '" + command + "'");
            return false;
        }
    }
}
