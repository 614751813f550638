"""The screens of platoon combat."""
