package quartet;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;

/** Lists every method and constructor that the compiled code names, as the compiler resolved it. allow-list.ts judges them. */
final class Uses extends TreePathScanner<Void, Void> implements TaskListener {
    private final Trees trees;
    private final List<Object> found;

    Uses(JavacTask task, List<Object> found) {
        this.trees = Trees.instance(task);
        this.found = found;
    }

    @Override
    public void started(TaskEvent event) {}

    // Before this names are not resolved, and after it the tree is rewritten.
    @Override
    public void finished(TaskEvent event) {
        if (event.getKind() != TaskEvent.Kind.ANALYZE) return;
        TreePath type = trees.getPath(event.getTypeElement());
        if (type != null) scan(type, null);
    }

    @Override
    public Void visitIdentifier(IdentifierTree tree, Void nothing) {
        return note();
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, Void nothing) {
        super.visitMemberSelect(tree, nothing);
        return note();
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree tree, Void nothing) {
        super.visitMemberReference(tree, nothing);
        return note();
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void nothing) {
        note();
        return super.visitNewClass(tree, nothing);
    }

    private Void note() {
        Element element = trees.getElement(getCurrentPath());
        if (!(element instanceof ExecutableElement) || !(element.getEnclosingElement() instanceof TypeElement)) return null;
        TypeElement owner = (TypeElement) element.getEnclosingElement();
        if (isThrowable(owner)) return null;
        List<? extends Element> parameters = ((ExecutableElement) element).getParameters();
        CompilationUnitTree unit = getCurrentPath().getCompilationUnit();
        Tree statement = enclosingStatement();
        found.add(Json.object(
                "owner", owner.getQualifiedName().toString(),
                "member", element.getSimpleName().toString(),
                "firstParameter", parameters.isEmpty() ? "" : parameters.get(0).asType().toString(),
                "file", Compiler.indexOf(unit.getSourceFile()),
                "position", trees.getSourcePositions().getStartPosition(unit, getCurrentPath().getLeaf()),
                "statement", statement == null ? -1 : trees.getSourcePositions().getStartPosition(unit, statement)));
        return null;
    }

    private static boolean isThrowable(TypeElement type) {
        if (type.getQualifiedName().contentEquals("java.lang.Throwable")) return true;
        return type.getSuperclass() instanceof DeclaredType
                && isThrowable((TypeElement) ((DeclaredType) type.getSuperclass()).asElement());
    }

    /** The innermost statement before which another can stand, or null, as in a field's initialiser. */
    private Tree enclosingStatement() {
        for (TreePath path = getCurrentPath(); path.getParentPath() != null; path = path.getParentPath()) {
            boolean isInBlock = path.getParentPath().getLeaf().getKind() == Tree.Kind.BLOCK;
            if (isInBlock && !callsConstructor(path.getLeaf())) return path.getLeaf();
        }
        return null;
    }

    private static boolean callsConstructor(Tree statement) {
        if (!(statement instanceof ExpressionStatementTree)) return false;
        ExpressionTree call = ((ExpressionStatementTree) statement).getExpression();
        return call instanceof MethodInvocationTree
                && ((MethodInvocationTree) call).getMethodSelect().toString().matches("(.*\\.)?(super|this)");
    }
}
