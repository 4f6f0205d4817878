import GenkiStore

struct PermissionSheet: DialogSheet {
    let request: AuthorizationRequest
    let defaultAnswer: Set<Permission> = []

    var dialog: Dialog {
        Dialog(
            kind: "permission", symbol: "🔑", title: say("\(request.client) asks for access"),
            accept: say("Allow"), decline: say("Don't allow")
        ) {
            Tag.p(request.purpose)
            Tag.div.fields {
                PermissionList(all: request.permissions, checked: request.permissions)
            }
        }
    }

    func answer(from form: Form) -> Set<Permission>? {
        form.isAccepted ? form.checkedPermissions.intersection(request.permissions) : []
    }
}

/// A checkbox for each permission.
struct PermissionList: View {
    let all: Set<Permission>
    let checked: Set<Permission>

    var body: Markup {
        for permission in all.sorted() {
            let title = say(name: permission.title)
            Tag.label.check {
                Tag.input([
                    "type": "checkbox", "name": permission.writes ? "write" : "read",
                    "value": permission.subject, "checked": checked.contains(permission),
                ])
                permission.writes ? say("Write: \(title)") : say("Read: \(title)")
            }
        }
    }
}

extension Form {
    /// What was ticked in a ``PermissionList``.
    var checkedPermissions: Set<Permission> {
        let reading = values("read").map { Permission(subject: $0, writes: false) }
        let writing = values("write").map { Permission(subject: $0, writes: true) }
        return Set(reading + writing)
    }
}
