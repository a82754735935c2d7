package org.jumbophp.compiler.packaging;
import java.net.URI;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The Java libraries that a jar carries: each always, or only when the program's source has one of its words. */
enum Library {
    RUNTIME("org.jumbophp.runtime.engine.Request", "", ""),
    COMPILER("org.jumbophp.compiler.PhpCompiler", "", ""),
    ASM("org.objectweb.asm.ClassWriter", "", ""),
    CUP("java_cup.runtime.Symbol", "", ""),
    JNA("com.sun.jna.Native", "", ""),
    SQLITE("org.sqlite.JDBC", "org/sqlite/ sqlite-jdbc META-INF/native-image/org.xerial/", "sqlite pdo"),
    POSTGRESQL("org.postgresql.Driver", "org/postgresql/", "pgsql pg_connect pdo"),
    MYSQL("org.mariadb.jdbc.Driver", "org/mariadb/ mariadb.properties", "mysql pdo");

    /** Native code for systems that the runtime does not support. */
    private static final Pattern FOREIGN = Pattern.compile(
            "com/sun/jna/(?!linux-(x86-64|aarch64)/|ptr/|internal/|win32/)[^/]+/.*|org/sqlite/native/(?!(Linux|Linux-Musl|Mac)/(x86_64|aarch64)/).*");

    private final String memberClass;
    private final List<String> entryPrefixes;
    private final List<String> words;

    Library(String memberClass, String entryPrefixes, String words) {
        this.memberClass = memberClass;
        this.entryPrefixes = entryPrefixes.isEmpty() ? List.of() : List.of(entryPrefixes.split(" "));
        this.words = words.isEmpty() ? List.of() : List.of(words.split(" "));
    }

    /** A bit for each library that a source may need. A word counts where no letter stands before it. */
    static int namedIn(byte[] source) {
        String text = new String(source, StandardCharsets.ISO_8859_1).toLowerCase(Locale.ROOT);
        int named = 0;
        for (Library library : values()) {
            for (String word : library.words) {
                int at = text.indexOf(word);
                while (at > 0 && Character.isLetter(text.charAt(at - 1))) {
                    at = text.indexOf(word, at + 1);
                }
                named |= at < 0 ? 0 : library.bit();
            }
        }
        return named;
    }

    int bit() {
        return 1 << ordinal();
    }

    boolean isOptional() {
        return !words.isEmpty();
    }

    boolean isAmong(int named) {
        return !isOptional() || (named & bit()) != 0;
    }

    /** Its jar or folder, or null when this copy of Jumbo lacks it. */
    @Nullable
    Path location() {
        try {
            return Path.of(URI.create(Class.forName(memberClass, false, Library.class.getClassLoader())
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toString()));
        } catch (ClassNotFoundException absent) {
            return null;
        }
    }

    /** Whether an entry of one of the locations belongs in a jar that names some libraries. */
    static boolean carries(String entry, int named) {
        for (Library library : values()) {
            for (String prefix : library.isAmong(named) ? List.<String>of() : library.entryPrefixes) {
                if (entry.startsWith(prefix)) {
                    return false;
                }
            }
        }
        boolean describesAnotherJar = entry.endsWith("module-info.class")
                || entry.startsWith("META-INF/maven/")
                || entry.startsWith("php/")
                || entry.equals("META-INF/services/java.sql.Driver");
        return !entry.endsWith("/")
                && !describesAnotherJar
                && !((entry.startsWith("com/sun/") || entry.startsWith("org/sqlite/"))
                        && FOREIGN.matcher(entry).matches());
    }
}
