package org.jumbophp.runtime.ext.spl.file;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.ErrorHandlers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.OpenBasedir;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.file.PathFunctions;
import org.jumbophp.runtime.ext.standard.file.StatusFunctions;
import org.jumbophp.runtime.ext.standard.stream.StreamContext;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.FileSystem;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** {@code SplFileInfo}: a path, and what the file system says of it. */
@BuiltinClass(
        value = "SplFileInfo",
        interfaces = "Stringable",
        tentative = true,
        modifiers = Modifiers.NOT_SERIALIZABLE)
public class FileInfo extends PhpObject {
    /** Null until a constructor has run. */
    @Nullable
    String pathName;

    String directory = "";
    private @Nullable PhpClass infoClass;
    private @Nullable PhpClass fileClass;

    public FileInfo(PhpClass phpClass) {
        super(phpClass);
    }

    /** Runs an action whose warnings are exceptions of a class. */
    static <T extends @Nullable Object> T throwing(String className, Supplier<T> action) {
        ErrorHandlers handlers = Request.current().executor.errorHandlers;
        String outer = handlers.warningsThrow;
        handlers.warningsThrow = className;
        try {
            return action.get();
        } finally {
            handlers.warningsThrow = outer;
        }
    }

    static PhpException notInitialized() {
        return Errors.error("Object not initialized");
    }

    static String withoutFinalSlashes(String path) {
        int end = path.length();
        while (end > 1 && path.charAt(end - 1) == '/') {
            end--;
        }
        return path.substring(0, end);
    }

    @Method("__construct")
    public final void setFileName(@NoNulBytes String filename) {
        pathName = withoutFinalSlashes(filename);
        directory = pathName.substring(0, Math.max(0, pathName.lastIndexOf('/')));
    }

    public String fullName() {
        if (pathName == null) {
            throw notInitialized();
        }
        return pathName;
    }

    @Method
    public String getPath() {
        return directory;
    }

    @Method
    public String getFilename() {
        String name = fullName();
        int length = getPath().length();
        return length > 0 && length < name.length() ? name.substring(length + 1) : name;
    }

    @Method
    String getExtension() {
        String name = PathFunctions.baseName(getFilename());
        return name.indexOf('.') < 0 ? "" : name.substring(name.lastIndexOf('.') + 1);
    }

    @Method
    PhpString getBasename(@Default("\"\"") PhpString suffix) {
        return PathFunctions.baseName(PhpString.of(getFilename()), suffix);
    }

    @Method
    public String getPathname() {
        return pathName == null ? "" : pathName;
    }

    private Object field(FileStatus.Field field) {
        return throwing("RuntimeException", () -> StatusFunctions.field(fullName(), field));
    }

    @Method(returns = "int|false")
    Object getPerms() {
        return field(FileStatus.Field.MODE);
    }

    @Method(returns = "int|false")
    Object getInode() {
        return field(FileStatus.Field.INO);
    }

    @Method(returns = "int|false")
    Object getSize() {
        return field(FileStatus.Field.SIZE);
    }

    @Method(returns = "int|false")
    Object getOwner() {
        return field(FileStatus.Field.UID);
    }

    @Method(returns = "int|false")
    Object getGroup() {
        return field(FileStatus.Field.GID);
    }

    @Method(value = "getATime", returns = "int|false")
    Object accessed() {
        return field(FileStatus.Field.ATIME);
    }

    @Method(value = "getMTime", returns = "int|false")
    Object modified() {
        return field(FileStatus.Field.MTIME);
    }

    @Method(value = "getCTime", returns = "int|false")
    Object changed() {
        return field(FileStatus.Field.CTIME);
    }

    @Method(returns = "string|false")
    @Nullable
    String getType() {
        return throwing("RuntimeException", () -> StatusFunctions.type(fullName()));
    }

    @Method
    boolean isWritable() {
        return StatusFunctions.allows(fullName(), FileSystem.WRITE);
    }

    @Method
    boolean isReadable() {
        return StatusFunctions.allows(fullName(), FileSystem.READ);
    }

    @Method
    boolean isExecutable() {
        return StatusFunctions.allows(fullName(), FileSystem.EXECUTE);
    }

    @Method
    boolean isFile() {
        return StatusFunctions.isFile(fullName());
    }

    @Method
    boolean isDir() {
        return StatusFunctions.isDirectory(fullName());
    }

    @Method
    boolean isLink() {
        return StatusFunctions.isLink(fullName());
    }

    @Method(returns = "string|false")
    @Nullable
    String getLinkTarget(Request request) {
        try {
            return OpenBasedir.check(request, fullName())
                    ? request.os.files.readLink(request.os.absolute(fullName()))
                    : null;
        } catch (OsException failure) {
            throw Errors.exception(
                    "RuntimeException", "Unable to read link " + fullName() + ", error: " + failure.getMessage());
        }
    }

    @Method(returns = "string|false")
    @Nullable
    String getRealPath(Request request) {
        return pathName == null && !(this instanceof DirectoryIterator)
                ? null
                : request.os.realPathOrNull(fullName().isEmpty() ? "." : fullName());
    }

    private static PhpClass derived(String name, String base, boolean nullable) {
        PhpClass found = Classes.find(name);
        if (found == null || !found.hasSupertypeNamed(base)) {
            throw Errors.argumentTypeError(
                    1,
                    "must be a class name derived from " + base + (nullable ? " or null, " : ", ") + name + " given");
        }
        return found;
    }

    final void adoptClasses(FileInfo source) {
        infoClass = source.infoClass;
        fileClass = source.fileClass;
    }

    public final void useInfoClass(PhpClass type) {
        infoClass = type;
    }

    protected final FileInfo newInfo(@Nullable String className, String path) {
        PhpClass type = className != null
                ? derived(className, "SplFileInfo", true)
                : infoClass != null ? infoClass : Classes.builtin("SplFileInfo");
        FileInfo info = Temporaries.hold((FileInfo) type.instantiate());
        info.adoptClasses(this);
        if (type.constructor.equals(Classes.builtin("SplFileInfo").constructor)) {
            info.setFileName(path);
            if (path.equals(pathName) || this instanceof DirectoryIterator) {
                info.directory = path.equals(getPathname()) ? getPath() : info.directory;
            }
        } else {
            Counts.release(Methods.callRaw(info, type.constructor, PhpString.of(path)));
        }
        return info;
    }

    /** The full name, for making another object of. */
    String nameToOpen() {
        return fullName();
    }

    @Method
    FileInfo getFileInfo(@Named("class") @Default("null") @Nullable String className) {
        return newInfo(className, nameToOpen());
    }

    @Method
    @Nullable
    FileInfo getPathInfo(@Named("class") @Default("null") @Nullable String className) {
        PhpClass given = className == null ? null : Classes.find(className);
        if (given != null && !given.hasSupertypeNamed("SplFileInfo")) {
            derived(className, "SplFileInfo", false);
        }
        return getPathname().isEmpty() ? null : newInfo(className, PathFunctions.directoryName(getPathname()));
    }

    @Method
    FileObject openFile(
            @Default("\"r\"") String mode,
            @Default("false") boolean useIncludePath,
            @Default("null") @Nullable StreamContext context) {
        String name = nameToOpen();
        PhpClass standard = Classes.builtin("SplFileObject");
        PhpClass type = fileClass != null ? fileClass : standard;
        FileObject file = Temporaries.hold((FileObject) type.instantiate());
        if (type.constructor.equals(standard.constructor)) {
            file.open(name, mode, useIncludePath, context);
        } else {
            Counts.release(Methods.callRaw(file, type.constructor, PhpString.of(name), PhpString.of(mode)));
        }
        return file;
    }

    @Method
    void setFileClass(@Named("class") @Default("\"SplFileObject\"") String className) {
        fileClass = derived(className, "SplFileObject", false);
    }

    @Method
    void setInfoClass(@Named("class") @Default("\"SplFileInfo\"") String className) {
        infoClass = derived(className, "SplFileInfo", false);
    }

    @Method(value = "__toString")
    static String text(@Self FileInfo self) {
        return self.getPathname();
    }

    @Method("__debugInfo")
    final PhpArray debugInfo() {
        PhpArray info = properties(Purpose.ARRAY_CAST);
        boolean named = pathName != null || !getPathname().isEmpty();
        info.put("\0SplFileInfo\0pathName", named ? PhpString.of(getPathname()) : (Object) false);
        if (named) {
            info.put("\0SplFileInfo\0fileName", PhpString.of(getFilename()));
        }
        describe(info);
        return info;
    }

    /** Adds what a subclass shows to debugging output. */
    void describe(PhpArray info) {}

    @Method(
            value = "_bad_state_ex",
            deprecated = "8.2",
            modifiers = Modifiers.PUBLIC | Modifiers.FINAL,
            tentative = false)
    final void badState() {
        throw Errors.error("The parent constructor was not called: the object is in an invalid state");
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        FileInfo source = (FileInfo) original;
        pathName = source.pathName;
        directory = source.directory;
        adoptClasses(source);
    }
}
