apt_install patch
cd conformance/ports/python
"$NEGG" conform --level egg,egg-runs,states --timeout 30 -- python3 port.py
python3 ../mistakes.py "$NEGG" python
