package quartet;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;

/**
 * Writes the compiler's tree of a file as JSON, which tree.ts reads. The parts of a node are found
 * by its getters, so that this compiles on JDK 8 and still knows the syntax of later ones.
 */
final class Syntax extends TreeScanner<Void, Void> {
    /** The tree of a file that crashed the parser. */
    static final Object UNREADABLE = Arrays.asList("ERRONEOUS", "", 0, 0, null, null, Collections.emptyList());
    /** Deeper than any code written by hand, but for long chains of operators. */
    private static final int MAX_DEPTH = 400;
    private static final Map<Tree.Kind, Map<String, Method>> GETTERS = new HashMap<>();

    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private List<Object> siblings = new ArrayList<>();
    private Map<Object, String> roles = Collections.emptyMap();
    private int depth;

    private Syntax(CompilationUnitTree unit, SourcePositions positions) {
        this.unit = unit;
        this.positions = positions;
    }

    /** A node is a list: kind, role, start, end, name, flags and children. */
    static Object of(CompilationUnitTree unit, SourcePositions positions) {
        Syntax syntax = new Syntax(unit, positions);
        syntax.scan(unit, null);
        return syntax.siblings.get(0);
    }

    @Override
    public Void scan(Tree tree, Void nothing) {
        if (tree == null || depth == MAX_DEPTH) return null;
        List<Object> parentsChildren = siblings;
        Map<Object, String> parentsRoles = roles;
        siblings = new ArrayList<>();
        roles = new IdentityHashMap<>();
        String name = readParts(tree);
        depth++;
        tree.accept(this, null);
        depth--;
        parentsChildren.add(Arrays.asList(
                tree.getKind().name(),
                parentsRoles.getOrDefault(tree, ""),
                positions.getStartPosition(unit, tree),
                positions.getEndPosition(unit, tree),
                name,
                flagsOf(tree),
                siblings));
        siblings = parentsChildren;
        roles = parentsRoles;
        return null;
    }

    /** Notes the role of each child, and gives the node's name, if it has one. */
    private String readParts(Tree tree) {
        String name = null;
        for (Map.Entry<String, Method> getter : GETTERS.computeIfAbsent(tree.getKind(), Syntax::gettersOf).entrySet()) {
            Object part;
            try {
                part = getter.getValue().invoke(tree);
            } catch (ReflectiveOperationException unsupported) {
                continue;
            }
            if (part instanceof Name) name = part.toString();
            if (part instanceof Tree) roles.put(part, getter.getKey());
            if (part instanceof List) for (Object item : (List<?>) part) roles.put(item, getter.getKey());
        }
        return name;
    }

    private static Map<String, Method> gettersOf(Tree.Kind kind) {
        Map<String, Method> getters = new TreeMap<>();
        if (kind.asInterface() == null) return getters;
        for (Method method : kind.asInterface().getMethods()) {
            String name = method.getName();
            if (!name.startsWith("get") || method.getParameterCount() > 0) continue;
            getters.put(Character.toLowerCase(name.charAt(3)) + name.substring(4), method);
        }
        return getters;
    }

    private static List<String> flagsOf(Tree tree) {
        if (tree instanceof ImportTree) return ((ImportTree) tree).isStatic() ? Arrays.asList("static") : Arrays.asList();
        if (!(tree instanceof ModifiersTree)) return null;
        List<String> flags = new ArrayList<>();
        for (Modifier modifier : ((ModifiersTree) tree).getFlags()) flags.add(modifier.toString());
        return flags;
    }
}
