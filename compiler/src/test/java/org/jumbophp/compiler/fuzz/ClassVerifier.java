package org.jumbophp.compiler.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jumbophp.compiler.PhpCompiler;
import org.jumbophp.compiler.codegen.UnitCompiler;
import org.jumbophp.compiler.opcode.OpUnit;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.CompileFailure;
import org.jumbophp.runtime.declaration.UnitDeclaration;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.engine.JvmNames;
import org.jumbophp.runtime.object.Layout;
import org.jumbophp.runtime.object.PhpObject;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** Compiles PHP and has the JVM verify each class, without running any of it. {@code FOLDER...} does so for every PHP file below. */
public final class ClassVerifier extends ClassLoader {
    private final Map<String, byte[]> classes;

    private final UnitDeclaration unit;

    private ClassVerifier(UnitDeclaration unit, Map<String, byte[]> classes) {
        super(ClassVerifier.class.getClassLoader());
        this.unit = unit;
        this.classes = classes;
    }

    /** Returns the number of classes. Throws a CompileFailure for what PHP refuses too. */
    static int verify(byte[] source, String path, CompileOptions.Kind kind) {
        CompileOptions options = new CompileOptions(kind, true, 1, true);
        OpUnit lowered = PhpCompiler.lower(source, path, options);
        ClassVerifier loader =
                new ClassVerifier(lowered.declaration(), new UnitCompiler(lowered, options).compileAll());
        for (String name : loader.classes.keySet()) {
            try {
                // Reflection links a class, and so verifies it, but does not initialise it.
                Objects.requireNonNull(loader.loadClass(name).getDeclaredConstructors());
            } catch (ClassNotFoundException impossible) {
                throw new IllegalStateException(impossible);
            }
        }
        return loader.classes.size();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = name.contains(JvmNames.LAYOUT_MARK + "$") ? emptyLayout(name) : classes.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** A real layout is made when its class links. The verifier asks only what it extends. */
    private byte[] emptyLayout(String name) {
        ClassDeclaration parent = Layout.parentIn(unit, unit.classes().get(JvmNames.indexIn(name)));
        String superclass = parent == null ? PhpObject.class.getName() : JvmNames.layoutClass(parent);
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, name.replace('.', '/'), null, superclass.replace('.', '/'), null);
        return writer.toByteArray();
    }

    public static void main(String[] folders) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String folder : folders) {
            try (Stream<Path> below = Files.walk(Path.of(folder))) {
                below.filter(file -> file.toString().endsWith(".php") && Files.isRegularFile(file))
                        .forEach(files::add);
            }
        }
        int verified = 0;
        int faults = 0;
        for (Path file : files) {
            try {
                verified += verify(Files.readAllBytes(file), file.toString(), CompileOptions.Kind.INCLUDED);
            } catch (CompileFailure refusal) {
                System.out.println("Refused " + file + ":" + refusal.line() + ": " + refusal.getMessage());
            } catch (RuntimeException | LinkageError fault) {
                faults++;
                System.out.println("FAULT " + file + ": " + fault);
            }
        }
        System.out.println(files.size() + " files, " + verified + " classes verified, " + faults + " faults");
        System.exit(faults == 0 ? 0 : 1);
    }
}
