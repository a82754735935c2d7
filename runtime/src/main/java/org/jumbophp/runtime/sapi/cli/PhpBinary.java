package org.jumbophp.runtime.sapi.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.packed.PackedProgram;

/** The command that {@code PHP_BINARY} names: a private script, made on first use, that runs this runtime as {@code php}. */
public final class PhpBinary {
    private static @Nullable Path script;

    private PhpBinary() {}

    public static synchronized String path() {
        try {
            if (script == null) {
                script = write();
            }
            return BytePaths.fromPath(script);
        } catch (IOException unwritable) {
            return "";
        }
    }

    private static Path write() throws IOException {
        StringJoiner classPath = new StringJoiner(File.pathSeparator);
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            classPath.add(new File(entry).getAbsolutePath());
        }
        String moved = System.getProperty(PackedProgram.ROOT_PROPERTY);
        String root = moved == null
                ? ""
                : " " + quoted("-D" + PackedProgram.ROOT_PROPERTY + "=" + new File(moved).getAbsolutePath());
        Path file = Files.createTempDirectory("jumbo").resolve("php");
        Files.writeString(
                file,
                "#!/bin/sh\nexec " + quoted(System.getProperty("java.home") + "/bin/java") + root
                        + " " + String.join(" ", TunedJvm.options())
                        + " --add-exports=java.base/jdk.internal.vm=ALL-UNNAMED -cp "
                        + quoted(classPath.toString()) + " " + PhpCommand.class.getName() + " \"$@\"\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
        file.getParent().toFile().deleteOnExit();
        file.toFile().deleteOnExit();
        return file;
    }

    private static String quoted(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }
}
