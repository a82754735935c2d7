package org.jumbophp.runtime.ext.phar;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.stream.FileGlobals;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.PhpArray;

/** {@code Phar}: an archive that runs, and the static methods that its stub calls. */
@BuiltinClass(
        value = "Phar",
        parent = "RecursiveDirectoryIterator",
        interfaces = {"Countable", "ArrayAccess"},
        tentative = true)
public class PharObject extends ArchiveObject {
    @Constant
    static final int BZ2 = 0x2000;

    @Constant
    static final int GZ = 0x1000;

    @Constant
    static final int NONE = 0;

    @Constant
    static final int PHAR = 1;

    @Constant
    static final int TAR = 2;

    @Constant
    static final int ZIP = 3;

    @Constant
    static final int COMPRESSED = 0xf000;

    @Constant
    static final int PHP = 0;

    @Constant
    static final int PHPS = 1;

    @Constant
    static final int MD5 = 1;

    @Constant
    static final int OPENSSL = 16;

    @Constant
    static final int OPENSSL_SHA256 = 17;

    @Constant
    static final int OPENSSL_SHA512 = 18;

    @Constant
    static final int SHA1 = 2;

    @Constant
    static final int SHA256 = 3;

    @Constant
    static final int SHA512 = 4;

    /** A tar or zip archive that does not run. */
    @BuiltinClass(
            value = "PharData",
            parent = "RecursiveDirectoryIterator",
            interfaces = {"Countable", "ArrayAccess"},
            tentative = true)
    public static class Data extends ArchiveObject {
        public Data(PhpClass phpClass) {
            super(phpClass);
        }

        @Method("__construct")
        final void construct(
                @NoNulBytes String filename,
                @Default(FLAGS) long flags,
                @Default("null") @Nullable String alias,
                @Default("0") long format) {
            load(filename, flags, alias, format);
        }
    }

    /** A failure to read or to write an archive. */
    @BuiltinClass(value = "PharException", parent = "Exception")
    static final class Failure {}

    public PharObject(PhpClass phpClass) {
        super(phpClass);
    }

    @Method("__construct")
    final void construct(
            @NoNulBytes String filename, @Default(FLAGS) long flags, @Default("null") @Nullable String alias) {
        load(filename, flags, alias, 0);
    }

    @Method(modifiers = Modifiers.FINAL, tentative = false)
    static String createDefaultStub(
            @Default("null") @Nullable String index, @Default("null") @Nullable String webIndex) {
        String start =
                (index == null ? "index.php" : index).replace("\\", "\\\\").replace("'", "\\'");
        return "<?php\nPhar::interceptFileFuncs();\nrequire 'phar://' . __FILE__ . '/" + start + "';\n"
                + PharArchive.HALT + " ?>\r\n";
    }

    @Method(modifiers = Modifiers.FINAL, tentative = false)
    static boolean isValidPharFilename(String filename, @Default("true") boolean executable) {
        String name = BytePaths.lastName(filename);
        return name.indexOf('.', 1) > 0 && name.matches(".+\\.phar(\\..*)?") == executable;
    }

    @Method(modifiers = Modifiers.FINAL, tentative = false)
    static boolean loadPhar(@NoNulBytes String filename, @Default("null") @Nullable String alias) {
        try {
            OpenArchives.register(OpenArchives.open(filename), alias);
            return true;
        } catch (IOException failure) {
            throw Errors.exception(
                    "PharException",
                    failure instanceof OsException
                            ? "unable to open phar for reading \"" + filename + "\""
                            : failure.getMessage());
        }
    }

    @Method(modifiers = Modifiers.FINAL, tentative = false)
    static boolean mapPhar(@Default("null") @Nullable String alias, @Default("0") long offset) {
        OpenArchives.Location running = OpenArchives.locateQuietly(Errors.currentFile());
        return loadPhar(running != null ? running.archive().path : Errors.currentFile(), alias);
    }

    /** On the command line this only maps the archive, as in PHP. */
    @Method(modifiers = Modifiers.FINAL, tentative = false)
    static void webPhar(
            Request request,
            @Default("null") @Nullable String alias,
            @Default("null") @Nullable String index,
            @Default("null") @Nullable String fileNotFoundScript,
            @Default("[]") PhpArray mimeTypes,
            @Default("null") @Nullable Callee rewrite) {
        if (!request.sapi.name().equals("cli")) {
            throw Errors.exception(
                    "PharException", "Jumbo does not serve a site from a phar; build the site with --web");
        }
        mapPhar(alias, 0);
    }

    @Method(modifiers = Modifiers.FINAL, tentative = false)
    static void interceptFileFuncs() {
        FileGlobals.get().prefersArchive = true;
    }

    @Method(modifiers = Modifiers.FINAL, tentative = false)
    static String running(@Default("true") boolean returnPhar) {
        OpenArchives.Location running = OpenArchives.locateQuietly(Errors.currentFile());
        return running == null ? "" : returnPhar ? running.archive().urlOf("") : running.archive().path;
    }

    @Method(returns = "true", modifiers = Modifiers.FINAL, tentative = false)
    static void unlinkArchive(Request request, @NoNulBytes String filename) {
        try {
            PharArchive archive = OpenArchives.open(filename);
            OpenArchives.forget(archive);
            request.os.files.unlink(archive.path);
            FileGlobals.get().statusCache.clear();
        } catch (IOException failure) {
            throw Errors.exception(
                    "PharException", "Unknown phar archive \"" + filename + "\": " + failure.getMessage());
        }
    }
}
